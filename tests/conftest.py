import pytest

from tests.harness import RedisServer, Servers


@pytest.fixture
def redis_server(tmp_path):
    server = RedisServer(tmp_path / "redis")
    yield server
    server.kill()


@pytest.fixture
def servers(tmp_path):
    started = Servers(tmp_path)
    yield started
    started.close()
    assert started.crashes() == []
