"""One player on several tabs and devices, and the ways back to a player who was lost."""

import json
import re

from playwright.async_api import expect

from tests.browser.probes import GO
from tests.browser.seat import Seat
from tests.browser.stories import another_tab


def name_on(page):
    return page.locator('[name="name"]')


async def named(member, site, name):
    player = await member(name, site)
    await player.request("rename", name=name)
    return player


async def confirm(page, button):
    await page.get_by_role("dialog").get_by_role("button", name=button).click()


async def test_a_rename_and_a_deletion_reach_every_tab_and_device(site, device, member):
    you = await named(member, site, "Before")
    laptop = await device(f"{site.url}/you", you.token)
    phone = await device(f"{site.url}/you", you.token)
    tab = await another_tab(phone, f"{site.url}/?play=invite")
    await expect(name_on(tab)).to_have_value("Before")
    await name_on(laptop).fill("After")
    await laptop.keyboard.press("Enter")
    await expect(name_on(tab)).to_have_value("After")
    await phone.get_by_role("button", name="Make a link").click()
    await expect(phone.get_by_role("textbox", name="Link")).to_be_visible()
    assert (await you.request("profile"))["name"] == "After"

    await laptop.get_by_role("button", name="Delete…").click()
    await confirm(laptop, "Delete everything")
    for page in (laptop, phone, tab):
        await expect(name_on(page)).to_have_value("")
    await tab.locator("form > .gold").click()
    await expect(tab).to_have_url(re.compile("/r/"))
    card = await (await member("", site)).request("peek", room=Seat(tab).room)
    assert "After" not in json.dumps(card)


async def test_an_older_tab_follows_a_link_that_was_accepted_in_another(site, visit, member):
    you = await named(member, site, "Traveller")
    older = await visit(f"{site.url}/?play=cpu")
    await expect(name_on(older.page)).to_have_value("")
    tab = await another_tab(older.page, f"{site.url}/link#{(await you.request('link'))['code']}")
    await tab.get_by_role("button", name="Use the code").click()
    await expect(name_on(older.page)).to_have_value("Traveller")
    await older.page.locator("form > .gold").click()
    await expect(older.page.locator(".board")).to_be_visible()
    await older.page.reload()
    await expect(older.page.locator(".hand.near .piece[data-card]").first).to_be_attached()
    await you.sit(older.room)
    assert you.view["you"] is not None


async def test_the_cookie_and_a_recovery_code_bring_you_back(site, device, member):
    you = await named(member, site, "Keeper")
    page = await device(f"{site.url}/you", you.token)
    await page.get_by_role("button", name="Make a recovery code").click()
    code = await page.locator(".code b").inner_text()
    async with page.expect_response("**/session"):
        await page.reload()
    await page.evaluate("localStorage.clear()")
    await page.reload()
    await expect(name_on(page)).to_have_value("Keeper")

    fresh = await device(f"{site.url}/you")
    await fresh.get_by_role("button", name="Enter a code").click()
    await fresh.get_by_role("dialog").get_by_role("textbox").fill(code.lower().replace("-", " "))
    await fresh.keyboard.press("Enter")
    await fresh.get_by_role("button", name="Use the code").click()
    await expect(name_on(fresh)).to_have_value("Keeper")

    lost = fresh.locator(".person").filter(has_not_text="This one")
    await lost.get_by_role("button", name="Sign out").click()
    await confirm(fresh, "Sign out")
    await expect(page.get_by_text("This device is signed out")).to_be_visible()
    await expect(name_on(page)).to_have_value("")
    await expect(fresh.locator(".person")).to_have_count(1)


async def test_no_answer_of_the_server_erases_the_token(site, visit, member):
    you = await named(member, site, "Kept")
    broken = [True]

    def refuse(message):
        if message["t"] == "welcome" and broken:
            message.update(t="error", code="malformed", message="a fault of the server")

    seat = await visit(f"{site.url}/you", rewrite=refuse, token=you.token)
    await expect(seat.page.get_by_role("alert")).to_have_text("A fault of the server.")
    assert (await seat.stored())["token"] == you.token
    broken.clear()
    await seat.page.get_by_role("button", name="Try again").click()
    await expect(name_on(seat.page)).to_have_value("Kept")


async def test_what_the_first_release_stored_still_holds(site, visit, member):
    you = await named(member, site, "Veteran")
    rules = {"preset": "stakes", "months": 6, "one_call": True}
    first = {"format": 1, "token": you.token, "language": "en", "sound": False, "marks": False}
    first |= {"emotes": True, "level": "hard", "clock": 30, "rules": rules, "shuffles": {}}
    seat = await visit(f"{site.url}/?play=invite", locale="ja", **first)
    page = seat.page
    await expect(name_on(page)).to_have_value("Veteran")
    for choice in ("Stakes", "6 months", "30 s"):
        await expect(page.get_by_role("radio", name=choice)).to_be_checked()
    await expect(page.locator("form summary")).to_contain_text("1 house rule")
    await page.evaluate(GO, "/?play=cpu")
    await expect(page.get_by_role("radio", name="Hard")).to_be_checked()
    await page.get_by_role("button", name="Settings").click()
    await expect(page.locator("dialog .toggle:has(:checked)")).to_have_text(["Show emotes"])
    assert (await seat.stored()).items() >= first.items()
