"""An upgrade under open tabs."""

import sys

from playwright.async_api import expect

RELEASE = "document.querySelector('script[type=module]').src"
# The same server, with one more folder of files: so a release with other addresses.
NEXT_RELEASE = f"""#!{sys.executable}
from koikoi.cli import main
from koikoi.server.transport import assets
assets.FOLDERS += ("tools",)
if __name__ == "__main__":
    main()
"""


async def test_open_tabs_move_to_a_new_release_and_lose_nothing(servers, visit, tmp_path):
    server = servers.start()
    playing, choosing = await visit(server.url), await visit(server.url)
    old = await playing.page.evaluate(RELEASE)
    await playing.start_against_cpu(months=12)
    await playing.play(until="hand")
    hand = await playing.cards(".hand.near")
    await choosing.page.route("**/pages/room/room.js", lambda route: route.abort(), times=1)
    await choosing.page.locator(".door.one").click()
    await choosing.page.locator('[name="name"]').fill("Aki")

    server.stop()
    server.command = tmp_path / "next-release"
    server.command.write_text(NEXT_RELEASE)
    server.command.chmod(0o755)
    server.start()
    await expect(playing.page.locator("script[type=module]")).not_to_have_js_property("src", old)
    assert await playing.next() == "hand"
    assert await playing.cards(".hand.near") == hand

    assert await choosing.page.evaluate(RELEASE) == old
    await choosing.page.locator("form > .gold").click()
    await expect(choosing.page.locator(".board bdi", has_text="Aki")).to_be_visible()
    assert await choosing.page.evaluate(RELEASE) != old


async def test_a_page_whose_module_did_not_come_loads_again(site, visit):
    page = (await visit(f"{site.url}/healthz")).page
    await page.route("**/js/ui/dom.js", lambda route: route.fulfill(status=404), times=1)
    await page.goto(site.url)
    await expect(page.locator(".door")).to_have_count(3)
