import json
import shutil
from urllib.parse import urlsplit

import msgpack
import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect

from tests.browser.seat import Seat
from tests.harness import Servers

PATIENCE_MS = 40_000
# A name for loopback that the browser treats as it treats a LAN address: not a secure context.
LAN = "--host-resolver-rules=MAP lan.test 127.0.0.1"
FLAGS = ["--disable-background-networking", "--disable-gpu", LAN]


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """One server on the embedded store, for the tests that only need somewhere to play."""
    servers = Servers(tmp_path_factory.mktemp("site"))
    yield servers.start()
    servers.close()
    assert servers.crashes() == []


async def intercept(page, rewrite):
    """Passes each of the server's messages through `rewrite`, which may change it in place."""

    def connect(socket):
        def forward(frame):
            message = msgpack.unpackb(frame)
            rewrite(message)
            socket.send(msgpack.packb(message))

        socket.connect_to_server().on_message(forward)

    await page.route_web_socket("**/ws", connect)


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    async with async_playwright() as playwright:
        chromium = shutil.which("chromium")
        launched = await playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        yield launched
        await launched.close()


@pytest_asyncio.fixture(loop_scope="session")
async def visit(browser):
    """Opens an address on a new device, and gives its `Seat`.

    A script error, a refusal by the content security policy or a request to another host fails
    the test. The browser is shared, so a test needs `pytest.mark.asyncio(loop_scope="session")`.
    """
    faults, contexts = [], []
    expect.set_options(timeout=PATIENCE_MS)

    async def open_seat(address, by="mouse", size=(360, 640), rewrite=None, **settings):
        host = urlsplit(address).netloc
        locale = settings.pop("locale", "en")
        stored = [{"name": "koikoi", "value": json.dumps({"speed": "off"} | settings)}]
        context = await browser.new_context(
            locale=locale,
            has_touch=by == "touch",
            viewport={"width": size[0], "height": size[1]},
            storage_state={"origins": [{"origin": f"http://{host}", "localStorage": stored}]},
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        page = await context.new_page()

        def requested(request):
            if urlsplit(request.url).netloc != host:
                faults.append(request.url)

        page.on("request", requested)
        page.on("websocket", requested)
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda m: "Security Policy" in m.text and faults.append(m.text))
        if rewrite:
            await intercept(page, rewrite)
        await page.goto(address)
        return Seat(page, by)

    yield open_seat
    for context in contexts:
        await context.close()
    assert faults == []
