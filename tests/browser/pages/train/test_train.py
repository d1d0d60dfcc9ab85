import re

from playwright.async_api import expect

from koikoi.engine.bots.puzzles import load_puzzles
from tests.browser.stories import MARKUP
from tests.studying import first_move, play_daily

COPIED = "navigator.clipboard.writeText = async (text) => { window.copied = text; }; 0"


async def test_the_daily_deal_is_played_compared_and_shared_and_feeds_progress(
    site, device, member
):
    rival, player = await member(MARKUP, site), await member("Aki", site)
    theirs = await play_daily(rival)
    page = await device(f"{site.url}/replay/{theirs}", player.token, size=(320, 568))
    await page.get_by_role("link", name="Play today’s deal").click()
    await expect(page.locator(".daily")).to_contain_text(
        re.compile("The next deal comes at .*, in")
    )
    await expect(page.locator(".collection .made")).to_have_count(0)
    await page.get_by_role("button", name="Play today’s deal").click()
    await expect(page.locator(".hand.near [data-card]")).to_have_count(8)
    await player.sit(page.url.split("/r/")[1])
    await page.go_back()
    await expect(page.get_by_role("link", name="Go on playing")).to_be_visible()

    final = await player.play(first_move)
    await page.reload()
    await expect(page.locator(".daily-outcome")).to_contain_text(
        "{} to {}".format(*final["scores"])
    )
    for name in ("The coach", MARKUP, "Aki"):
        await expect(page.locator(".daily-results")).to_contain_text(name)
    await page.evaluate(COPIED)
    await page.get_by_role("button", name="Share").click()
    line = await page.evaluate("window.copied")
    assert re.fullmatch(rf"Koi-Koi daily deal [\d-]+ · [🌸🍂➖]{{3}}\n{site.url}/train", line)

    await expect(page.locator(".marks-area a")).to_have_count(1)
    progress = await player.request("progress")
    await expect(page.locator(".collection .made")).to_have_count(len(progress["yaku"]))
    assert await page.evaluate("document.documentElement.scrollWidth") == 320
    if any(progress["mistakes"].values()):
        address = await page.get_by_role("link", name="Puzzles for it").get_attribute("href")
        assert progress["mistakes"][address.split("=")[1]] == max(progress["mistakes"].values())


async def test_a_deal_that_was_played_in_another_tab_turns_into_its_result(site, device, member):
    player = await member("", site)
    page = await device(f"{site.url}/train", player.token)
    start = page.get_by_role("button", name="Play today’s deal")
    await expect(start).to_be_visible()
    await player.create(daily=True)
    await player.resign()
    await start.click()
    await expect(page.locator(".daily-outcome")).to_have_text("You resigned.")


async def test_a_puzzle_is_missed_then_solved_and_explained(site, visit, member):
    solver = await member("", site)
    posed = (await solver.request("puzzle", theme="discard"))["puzzle"]
    puzzle = next(each for each in load_puzzles() if each.id == posed["id"])
    seat = await visit(f"{site.url}/train", by="touch", token=solver.token)
    page, words = seat.page, seat.page.locator(".judgement")

    async def play(move):
        card, _, target = move.partition(">")
        await page.locator(f'.piece[data-card="{card}"]').tap()
        await page.locator(f'.piece[data-card="{target or card}"]').tap()

    await page.get_by_role("link", name="Safe discard").tap()
    await expect(words).to_contain_text("Find the best card")
    await expect(page.locator(".hand.far [data-card]")).to_have_count(0)
    await play(puzzle.options[-1]["move"])
    await expect(words).to_contain_text("Not that one")
    await expect(page.locator(".exercise-title")).to_contain_text(
        f"Your rating {(await solver.request('progress'))['puzzles']['rating']}"
    )
    if len(puzzle.options) > 2:
        await play(puzzle.best)
        await expect(words).to_contain_text("That’s it!")
    await expect(words).to_contain_text("Best: Play the")
    await expect(page.locator(f'.pointed[data-card="{puzzle.best}"]')).to_have_attribute(
        "data-label", re.compile(r"\d")
    )

    await page.get_by_role("button", name="Next puzzle").click()
    await expect(words).to_contain_text("Find the best card")
    await page.get_by_role("button", name="Close").tap()
    await expect(page.get_by_text("0 of 1 solved")).to_be_visible()
