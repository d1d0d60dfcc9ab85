import contextlib
import json
import shutil

import pytest
from playwright.async_api import async_playwright, expect

from koikoi.client import Client
from tests.harness import Servers

PATIENCE_MS = 40_000


@pytest.fixture(scope="package")
def club(tmp_path_factory):
    """One server for the tests that do not mind who else has played on it."""
    servers = Servers(tmp_path_factory.mktemp("club"))
    yield servers.start()
    servers.close()
    assert servers.crashes() == []


@pytest.fixture
async def member():
    """Connects a person, or a bot, who plays without a browser."""
    async with contextlib.AsyncExitStack() as stack:

        async def connect(name, *servers, bot=False):
            client = Client(*[server.url for server in servers], name=name, bot=bot)
            return await stack.enter_async_context(client)

        yield connect


@pytest.fixture
async def device():
    """Opens an address on a device of its own. A script error or a CSP refusal fails the test."""
    faults = []
    expect.set_options(timeout=PATIENCE_MS)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )

        async def open_page(address, token=None, locale="en", size=(1280, 800)):
            stored = [{"name": "koikoi", "value": json.dumps({"token": token, "speed": "off"})}]
            origin = "/".join(address.split("/")[:3])
            context = await browser.new_context(
                locale=locale,
                base_url=origin,
                viewport={"width": size[0], "height": size[1]},
                storage_state={"origins": [{"origin": origin, "localStorage": stored}]},
            )
            context.set_default_timeout(PATIENCE_MS)
            page = await context.new_page()
            page.on("pageerror", lambda error: faults.append(str(error)))
            page.on("console", lambda m: "Security Policy" in m.text and faults.append(m.text))
            await page.goto(address)
            return page

        yield open_page
        await browser.close()
    assert faults == []
