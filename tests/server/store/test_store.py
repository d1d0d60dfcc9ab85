"""Every test here runs on a real Redis and on the embedded store."""

import asyncio
import sqlite3

import pytest

from koikoi.server.store import keys
from koikoi.server.store.commit import Commit
from koikoi.server.store.documents import ABSENT, Document, revise, revision_of
from koikoi.server.store.entries import entry_from, unix_ms
from koikoi.server.store.errors import CannotOpen, NewerFormat, Unavailable
from koikoi.server.store.store import ALIVE_MS, LEASE_MS, Store, open_store

CODE = "ABCDEFGH"
KEY = keys.ROOM + CODE


@pytest.fixture(params=["redis", "embedded"])
def reopen(request, tmp_path):
    url = request.getfixturevalue("redis_server").url if request.param == "redis" else None
    return lambda: open_store(url, tmp_path / "data")


@pytest.fixture
async def store(reopen):
    opened = await reopen()
    yield opened
    await opened.close()


def write(value, over=ABSENT, seconds=60):
    commit = Commit()
    commit.guard(KEY, over)
    commit.put(KEY, value, seconds)
    return commit


async def set_time(store, game, seconds_ago=0):
    seconds, micros = map(int, await store.backend.call("TIME"))
    real = (seconds - seconds_ago) * 1000 + micros // 1000
    await store.backend.call("SET", keys.TIME, f"{game} {real}")


async def test_of_racing_commits_exactly_one_wins(store):
    values = [revise({"n": n}) for n in range(300)]
    won = await asyncio.gather(*(store.commit(write(value)) for value in values))
    assert won.count(True) == 1
    assert await store.get(KEY) == values[won.index(True)]


async def test_one_failed_guard_stops_every_write(store):
    commit = write(revise({}))
    commit.guard(keys.PLAYER + "a", b"12345678")
    commit.add(keys.RATINGS, "a", 1)
    assert not await store.commit(commit)
    assert (await store.get(KEY), await store.members(keys.RATINGS)) == (None, [])


async def test_a_lost_reply_is_neither_a_conflict_nor_a_second_write(store, monkeypatch):
    mine, later, run = revise({"by": "me"}), revise({"by": "another"}), store.backend.run

    async def lose_the_reply(*args, **options):
        monkeypatch.undo()
        await run(*args, **options)
        assert await Store(store.backend).commit(write(later, over=revision_of(mine)))
        raise Unavailable

    monkeypatch.setattr(store.backend, "run", lose_the_reply)
    assert await store.commit(write(mine))
    assert await store.get(KEY) == later


async def test_a_job_is_leased_to_one_process_until_the_lease_runs_out(store):
    commit, other = Commit(), Store(store.backend)
    commit.add(keys.TIMERS, "due", 50_000)
    commit.add(keys.TIMERS, "later", 900_000)
    commit.add(keys.THINKING, "turn", 1)
    await store.commit(commit)
    await set_time(store, 50_000)
    now, timers, turns = await store.poll(10, 0)
    assert (timers, turns) == ([("due", 50_000)], [])
    assert (await other.poll(10, 1))[1:] == ([], [("turn", 1)])
    await set_time(store, now + LEASE_MS)
    assert [job.name for job in (await other.poll(10, 0))[1]] == ["due"]


async def test_an_outage_is_not_game_time(store):
    await set_time(store, 50_000, seconds_ago=3600)
    assert (await store.poll(0, 0))[0] == 50_100


async def test_presence_adds_up_over_living_processes(store):
    second, third = Store(store.backend), Store(store.backend)
    for process, attendance in ((second, 1 + 8), (third, 1 + 2 + 4)):
        await process.poll(0, 0)
        await process.attend([(CODE, attendance)])
    assert await store.attend([(CODE, None)]) == [(ABSENT, 1 + 2 + 12)]
    await set_time(store, ALIVE_MS + 60_000)
    await second.poll(0, 0)
    assert await store.attend([(CODE, None)]) == [(ABSENT, 1 + 8)]


async def test_only_other_processes_that_show_a_room_hear_of_it(store):
    shower, value = Store(store.backend), revise({})
    inboxes = [store.backend.listen(keys.INBOX + each.process) for each in (store, shower)]
    for process, inbox in zip((store, shower), inboxes, strict=True):
        await process.poll(0, 0)
        await process.attend([(CODE, 1)])
        assert await anext(inbox) == b""
    commit, emote = write(value), Commit()
    commit.publish_room(CODE)
    emote.publish_emote(CODE, 1, "wow")
    await store.commit(commit)
    await shower.commit(emote)
    assert await anext(inboxes[1]) == f"r{CODE}".encode() + value
    assert await anext(inboxes[0]) == f"p{CODE}".encode()  # the other's arrival
    assert await anext(inboxes[0]) == f"e{CODE}1wow".encode()
    for inbox in inboxes:
        await inbox.aclose()


async def test_what_was_committed_is_there_when_opened_again(reopen):
    store, value, commit = await reopen(), revise({"bytes": bytes(range(256))}), Commit()
    await store.commit(write(value))
    for member, score in (("a", 1), (CODE, 3.5), ("c", 2), ("d", 9)):
        commit.add(keys.RATINGS, member, score)
        commit.add(keys.HISTORY + "x", member, score)
    commit.trim(keys.HISTORY + "x", 2)
    commit.expire(keys.HISTORY + "x", 60)
    await store.commit(commit)
    commit = Commit()
    commit.remove(keys.RATINGS, "d")
    await store.commit(commit)
    await store.close()

    store = await reopen()
    assert await store.listed(keys.RATINGS, keys.ROOM, 2) == {CODE: value, "c": b""}
    assert await store.members(keys.HISTORY + "x") == [CODE, "d"]
    for key in (KEY, keys.HISTORY + "x"):
        assert 0 < await store.backend.call("TTL", key) <= 60
    await store.close()


async def test_a_newer_format_is_refused_and_an_unknown_field_is_never_dropped(reopen):
    with pytest.raises(NewerFormat):
        Document.decode(revise({"format": 2}))
    with pytest.raises(ValueError, match="Extra inputs"):
        Document.decode(revise({"format": 1, "new": 1}))
    store, commit = await reopen(), Commit()
    commit.put(keys.FORMAT, b"2", None)
    await store.commit(commit)
    await store.close()
    with pytest.raises(CannotOpen, match="holds format 2"):
        await reopen()


async def test_a_damaged_format_number_is_named(reopen):
    store, commit = await reopen(), Commit()
    commit.put(keys.FORMAT, b"one", None)
    await store.commit(commit)
    await store.close()
    with pytest.raises(CannotOpen, match="damaged format number"):
        await reopen()


async def test_the_embedded_store_shows_nothing_that_the_disk_refused(tmp_path, monkeypatch):
    store, value = await open_store(None, tmp_path), revise({})
    failed = asyncio.Event()

    def disk_full(*_):
        failed.set()
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr("koikoi.server.store.disk.Disk.put", disk_full)
    pending = store.commit(write(value))
    await failed.wait()
    assert await store.get(KEY) is None and not pending.done()
    monkeypatch.undo()
    assert await pending and await store.get(KEY) == value
    await store.close()


def test_a_key_that_expires_while_it_is_saved_is_not_kept_for_ever():
    assert entry_from(KEY, -2, b"brief").expires < unix_ms()
    assert entry_from(KEY, -1, b"lasting").expires is None


async def test_the_embedded_store_frees_expired_keys(tmp_path, monkeypatch):
    monkeypatch.setattr("koikoi.server.store.embedded._PURGE_EVERY_MS", -1)
    store, later = await open_store(None, tmp_path), Commit()
    await store.commit(write(b"brief", seconds=0.001))
    await asyncio.sleep(0.01)  # its lifetime
    later.delete(keys.RATINGS)
    await store.commit(later)
    (database,) = store.backend._memory.dbs.values()
    assert KEY.encode() not in database._dict
    assert store.backend._disk.database.execute("SELECT key FROM keys").fetchall() == [
        (keys.FORMAT,)
    ]
    await store.close()
