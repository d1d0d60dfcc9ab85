"""The club's door, as a visitor meets it."""

import asyncio
import re
import subprocess

from playwright.async_api import expect

from tests.harness import KOIKOI


async def admin(server, *words):
    command = [KOIKOI, "admin", "--data-dir", server.settings["data_dir"], *words]
    return await asyncio.to_thread(subprocess.check_output, command, text=True)


async def test_an_outsider_joins_reads_the_notice_and_is_banned(servers, visit):
    server = servers.start()
    club = ["--name", "Plum <b>", "--notice", "Fridays at 7", "--contact", "Ask at the bar"]
    _, said = await asyncio.gather(admin(server, "set", *club), admin(server, "members-only"))
    link = re.search(r"/join#\S+", said)[0]
    seat = await visit(f"{server.url}/?play=cpu")
    page = seat.page
    await expect(page.get_by_role("heading", name="For members only")).to_be_visible()
    assert "Plum" not in await page.content()

    await page.get_by_role("textbox").fill("2" * 20)
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("alert").first).to_contain_text("wrong, used or replaced")
    await expect(page).to_have_url(f"{server.url}/join")
    await page.get_by_role("textbox").fill(f"Join us: https://club.example{link}.")
    await page.keyboard.press("Enter")
    await expect(page).to_have_url(f"{server.url}/?play=cpu")
    await page.locator('[name="name"]').fill("Rude")
    await page.locator("form > .gold").click()
    await expect(page.locator(".board")).to_be_visible()
    await page.goto(server.url)
    await expect(page.locator(".club-notice")).to_have_text("Fridays at 7")
    await expect(page).to_have_title("Plum <b>")

    token = (await seat.stored())["token"]
    await admin(server, "ban", "Rude")
    await expect(page.get_by_role("heading", name="You cannot play here")).to_be_visible()
    await expect(page.get_by_text("To reach the hosts")).to_contain_text("Ask at the bar")
    assert (await seat.stored())["token"] == token
    await page.get_by_role("link", name="Read the rules").click()
    await expect(page.locator(".learn-steps")).to_be_visible()
