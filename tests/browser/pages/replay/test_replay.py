import json
import re
from importlib.resources import files

from playwright.async_api import expect

from koikoi.engine.reader import MAX_BYTES, read_record
from tests.browser.stories import MARKUP, downloaded, friendly_match

RECORD = files("koikoi.seeds").joinpath("three-months.json").read_bytes()
STATES = list(read_record(RECORD).match.history())
DROP = """text => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "dropped.json"));
    const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
    document.querySelector(".drop-zone").dispatchEvent(drop);
}"""


async def choose(page, name, data):
    async with page.expect_file_chooser() as chooser:
        await page.get_by_role("button", name="Choose a file").click()
    await (await chooser.value).set_files({"name": name, "mimeType": "text/plain", "buffer": data})


async def expect_position(page, states, position):
    await expect(page.get_by_role("slider")).to_have_value(str(position))
    month = states[position].month
    for side, cards in zip(("near", "far"), month.hands, strict=True):
        await expect(page.locator(f".hand.{side} [data-card]")).to_have_count(len(cards))
        for card in cards[:1]:
            await expect(page.locator(f".hand.{side} [data-card='{card}']")).to_be_visible()
    await expect(page.locator(".tray [data-card]")).to_have_count(
        len(month.table) + bool(month.drawn)
    )


async def test_a_file_is_refused_with_its_cause_or_stepped_through(site, device):
    page = await device(f"{site.url}/replay")
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", sent.append))
    await page.reload()
    alert = page.get_by_role("alert")

    await choose(page, "huge.json", b" " * (MAX_BYTES + 1))
    await expect(alert).to_contain_text("larger than the limit of 1 MiB")
    assert not any(b"upload" in frame for frame in sent)

    wrong = json.loads(RECORD)
    wrong["months"][1]["moves"] = "stop"
    await page.evaluate(DROP, json.dumps(wrong))
    await expect(alert).to_contain_text(re.compile("dropped.json.*Month 2, move 1 'stop'"))
    await choose(page, MARKUP, b"")
    await expect(alert).to_contain_text(f"{MARKUP} could not be opened.Not JSON")

    # UTF-16, and long enough that it travels in many pieces.
    await choose(page, "saved.txt", (RECORD.decode() + "\r\n" * 9000).encode("utf-16"))
    await expect_position(page, STATES, 0)
    deals = [index for index, state in enumerate(STATES) if not state.month.moves]
    await page.get_by_role("button", name="Next move").click()
    await expect_position(page, STATES, 1)
    for key, position in [
        ("ArrowRight", 2),
        ("ArrowLeft", 1),
        ("Shift+ArrowRight", deals[1]),
        ("End", len(STATES) - 1),
        ("Home", 0),
    ]:
        await page.keyboard.press(key)
        await expect_position(page, STATES, position)
    await page.get_by_role("button", name="Month 3").click()
    await expect_position(page, STATES, deals[2])
    await page.get_by_role("slider").fill(str(len(STATES) - 3))
    await page.get_by_role("button", name="Play", exact=True).click()
    await expect_position(page, STATES, len(STATES) - 1)
    await expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    await expect(page.locator("tfoot td")).to_have_text([str(n) for n in STATES[-1].totals])
    await expect(page.get_by_role("heading", name="Luck and skill")).to_have_count(0)


async def test_a_room_is_replayed_with_its_proof_and_the_coachs_review(site, device, member):
    host, guest = await member("Aki", site), await member("Tanuki", site, bot=True)
    for _ in range(12):  # playing the first legal card nearly always makes a mistake
        room = await friendly_match(host, guest)
        review = (await host.request("review", room=room, month=1))["review"]
        if mistakes := [each for each in review["decisions"] if each["mistake"]]:
            break
    assert mistakes
    page = await device(f"{site.url}/replay/{room.lower()}", host.token)

    async def expect_totals(seat):
        await expect(page.locator(".luck-subject bdi")).to_have_text(["Aki", "Tanuki"][seat])
        texts = await page.locator(".luck-totals dd").all_inner_texts()
        for text, part in zip(texts, ("luck", "skill", "margin"), strict=True):
            assert abs(float(text.replace("−", "-")) - review[part][seat]) < 0.051

    await expect_totals(0)
    await expect(page.locator(".luck-chart .slip")).to_have_count(len(mistakes))
    await expect(page.locator(".shuffle-proof")).to_contain_text("Fair shuffle")
    record = await downloaded(page, page.get_by_role("link", name="Download the record"))
    states = list(read_record(record).match.history())

    await page.keyboard.press("End")
    for mistake in mistakes[:2]:
        await page.get_by_role("button", name=f"Next mistake ({len(mistakes)} in all)").click()
        await expect_position(page, states, mistake["played"] - 1)
        await expect(page.locator(".judgement")).to_contain_text(re.compile("A mistake.*Better"))
        cost = re.search(r"costs ([\d.]+) points", await page.locator(".judgement").inner_text())
        assert abs(float(cost[1]) - mistake["cost"]) < 0.051
        for card in re.findall(r"\d+[a-d]", mistake["best"]):
            await expect(page.locator(f".pointed[data-card='{card}']")).to_be_visible()

    await page.get_by_role("radio", name="Tanuki Bot").check()
    await expect_totals(1)

    tampered = json.loads(record)
    tampered["months"][0]["deck"] = " ".join(reversed(tampered["months"][0]["deck"].split()))
    await page.route("**/record.json", lambda route: route.fulfill(json=tampered))
    await page.reload()
    await expect(page.locator(".shuffle-proof")).to_contain_text("check failed: month 1")


async def test_a_running_match_is_not_revealed(site, device, member):
    room = await (await member("Aki", site)).create({"months": 12}, "easy")
    page = await device(f"{site.url}/replay/{room}")
    await expect(page.get_by_text("This match is not over")).to_be_visible()
    await page.goto(f"{site.url}/replay/22222222")
    await expect(page.get_by_role("alert")).to_contain_text("No match has that code")
