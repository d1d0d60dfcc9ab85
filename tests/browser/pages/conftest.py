import contextlib

import pytest

from koikoi.client import Client


@pytest.fixture
async def member():
    """Connects a person, or a bot, who plays without a browser."""
    async with contextlib.AsyncExitStack() as stack:

        async def connect(name, *servers, bot=False):
            client = Client(*[server.url for server in servers], name=name, bot=bot)
            return await stack.enter_async_context(client)

        yield connect


@pytest.fixture
def device(visit):
    """Opens an address on a device of its own, as the holder of `token`, and gives the page."""

    async def open_page(address, token=None, locale="en", size=(1024, 600)):
        return (await visit(address, size=size, locale=locale, token=token)).page

    return open_page
