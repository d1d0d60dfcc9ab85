"""Photographs a real match against the CPU, for the README.

Run it from the repository's root: `python -m tools.screenshot`.
"""

import asyncio
import shutil
import tempfile
from pathlib import Path

from playwright.async_api import async_playwright

from tests.browser.seat import Seat
from tests.harness import Servers

DOCS = Path("docs")
PICTURES = {"screenshot.png": (1440, 900), "screenshot-phone.png": (390, 844)}


async def is_worth_showing(seat: Seat) -> bool:
    """A full table, captures on both sides, a threat, and a card to take."""
    least = {
        ".tray .piece": 6,
        ".hand.near .piece": 4,
        ".captures.near .piece": 6,
        ".captures.far .piece": 4,
        ".threat": 1,
        ".piece.matches": 1,
    }
    return all([await seat.page.locator(zone).count() >= count for zone, count in least.items()])


async def photograph(url: str) -> None:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            args=["--disable-background-networking", "--disable-gpu"],
        )
        page = await browser.new_page(locale="en", viewport={"width": 360, "height": 640})
        await page.add_init_script('localStorage.koikoi ??= \'{"speed": "off"}\'')
        seat, step = Seat(page), "over"
        while step != "hand" or not await is_worth_showing(seat):
            if step == "over":
                await page.goto(url)
                await seat.start_against_cpu(months=12)
            else:
                await seat.answer(step)
            step = await seat.next()
        await seat.press(".piece.matches")
        await page.mouse.move(0, 0)
        for name, (width, height) in PICTURES.items():
            await page.set_viewport_size({"width": width, "height": height})
            for _ in range(2):  # one frame to lay out the zones, and one for the cards
                await page.evaluate("new Promise(requestAnimationFrame)")
            await page.screenshot(path=DOCS / name)
        await browser.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        servers = Servers(Path(folder))
        try:
            asyncio.run(photograph(servers.start().url))
        finally:
            servers.close()
