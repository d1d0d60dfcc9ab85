import contextlib
import random

import pytest

from koikoi.client import Client
from tests.harness import RedisServer, Servers


@pytest.fixture(scope="package")
def club(tmp_path_factory):
    """Two processes on one Redis, shared by tests that only use rooms of their own."""
    directory = tmp_path_factory.mktemp("club")
    redis, servers = RedisServer(directory / "redis"), Servers(directory)
    yield [servers.start(redis.url).url for _ in range(2)]
    servers.close()
    redis.kill()
    assert servers.crashes() == []


@pytest.fixture
async def join():
    """`await join(url)` is a connected person; `.heard` lists what they were sent."""
    async with contextlib.AsyncExitStack() as stack:

        async def connect(url, bot=False, **options):
            heard = []
            client = Client(url, bot=bot, on_message=heard.append, **options)
            client.heard = heard
            return await stack.enter_async_context(client)

        yield connect


@pytest.fixture
def anyhow():
    rng = random.Random(0)
    return lambda view: rng.choice(view["legal"])
