import contextlib

import pytest

from koikoi.server.store.store import open_store
from tests.harness import RedisServer


@pytest.fixture(scope="package")
def shared_redis(tmp_path_factory):
    server = RedisServer(tmp_path_factory.mktemp("redis"))
    yield server
    server.kill()


@pytest.fixture
def redis_url(shared_redis):
    shared_redis.client.flushall()
    return shared_redis.url


@pytest.fixture(params=["redis", "embedded"])
def url(request):
    return request.getfixturevalue("redis_url") if request.param == "redis" else None


@pytest.fixture
async def opened(tmp_path):
    """`await opened(url)` is a store that is closed after the test."""
    async with contextlib.AsyncExitStack() as stack:

        async def open_one(url=None, **options):
            store = await open_store(url, tmp_path / "data", **options)
            stack.push_async_callback(store.close)
            return store

        yield open_one


@pytest.fixture
async def store(opened, url):
    return await opened(url)
