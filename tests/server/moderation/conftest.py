import pytest

from tests.desk import host_code
from tests.harness import RedisServer, Servers


@pytest.fixture(scope="session")
def hosted(tmp_path_factory):
    """Two processes on one Redis, which believe the address that a test claims."""
    directory = tmp_path_factory.mktemp("hosted")
    redis, servers = RedisServer(directory / "redis"), Servers(directory)
    pair = [servers.start(redis.url, trusted_proxies="127.0.0.1") for _ in range(2)]
    yield pair
    servers.close()
    redis.kill()
    assert servers.crashes() == []


@pytest.fixture
def here(hosted):
    return hosted[0].url


@pytest.fixture
def there(hosted):
    return hosted[1].url


@pytest.fixture
async def host(hosted, here, join):
    """A host on the first process. The club is open and unnamed again afterwards."""
    client = await join(here, name="Host", join=await host_code(hosted[0]))
    yield client
    await client.request("desk.open")
    await client.request("desk.set", name="", notice="", contact="", rules={})
    for block in (await client.request("desk.blocks"))["items"]:
        await client.request("desk.unblock", address=block["address"])
