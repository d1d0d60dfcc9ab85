"""A Redis that is set up badly says so."""

import pytest

from koikoi.server.store import keys
from koikoi.server.store.errors import CannotOpen, Rejected
from koikoi.server.store.redis import faults
from tests.server.store.commits import KEY, write

RIGHTS = ("+@all", "~{koikoi}:*", "&{koikoi}:*")


async def test_a_full_redis_is_logged_once_and_refused_at_start_up(opened, redis_server, caplog):
    store = await opened(redis_server.url)
    caplog.clear()
    redis_server.client.config_set("maxmemory", 1)
    for use in (lambda: store.commit(write(b"move")), lambda: store.poll(0, 0), store.ping) * 2:
        with pytest.raises(Rejected, match="OOM"):
            await use()
    (line,) = caplog.records
    assert "OOM" in line.cause and "maxmemory" in line.remedy
    with pytest.raises(CannotOpen, match=r"OOM.*raise Redis's maxmemory"):
        await opened(redis_server.url)

    redis_server.client.config_set("maxmemory", 0)
    await store.poll(0, 0)
    assert store.healthy and await store.get(KEY) is None


async def test_a_user_needs_the_rights_that_the_remedy_names(opened, redis_server, caplog):
    def allow(*rights):
        redis_server.client.execute_command("ACL SETUSER club reset on >secret", *rights)

    url = redis_server.url.replace("//", "//club:secret@")
    for lacking in (RIGHTS[:2], (*RIGHTS, "-publish"), (*RIGHTS, "-zadd")):
        allow(*lacking)
        with pytest.raises(CannotOpen) as refusal:
            await opened(url)
        assert " ".join(RIGHTS) in str(refusal.value) and "secret" not in str(refusal.value)

    allow(*RIGHTS)
    store = await opened(url)
    caplog.clear()
    allow(*RIGHTS[:2])
    for _ in range(3):
        with pytest.raises(Exception, match="NOPERM"):
            await anext(store.listen())
        with pytest.raises(Rejected):
            await store.poll(0, 0)
    (line,) = caplog.records
    assert not store.healthy and RIGHTS[2] in line.remedy


async def test_a_redis_that_evicts_or_does_not_persist_is_warned_of(opened, redis_server, caplog):
    async def warnings(**settings):
        for name, value in settings.items():
            redis_server.client.config_set(name.replace("_", "-"), value)
        caplog.clear()
        await opened(redis_server.url)
        return [record.message.rpartition("; ")[2] for record in caplog.records]

    assert await warnings(maxmemory_policy="volatile-lru") == [
        "set maxmemory-policy noeviction",
        "set appendonly yes and appendfsync always",
    ]
    lazy = await warnings(maxmemory_policy="noeviction", appendonly="yes")
    assert lazy == ["set appendfsync always"]
    assert await warnings(appendfsync="always") == []


async def test_a_key_of_the_wrong_kind_is_logged_once(opened, redis_url, shared_redis, caplog):
    store = await opened(redis_url)
    caplog.clear()
    shared_redis.client.set(keys.TIMERS, "not an index")
    for _ in range(3):
        with pytest.raises(Rejected):
            await store.poll(1, 1)
    (line,) = caplog.records
    assert "WRONGTYPE" in line.cause and not store.healthy


def test_a_redis_older_than_7_is_warned_of():
    (warning,) = faults.warnings({"redis_version": "6.2.14"})
    assert "older than 7" in warning
    assert faults.warnings({"redis_version": "10.0.1"}) == faults.warnings({}) == []
