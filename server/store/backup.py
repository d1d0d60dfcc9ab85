"""Copying everything out of a store, and back into an unused one of either kind."""

import asyncio
import contextlib
import secrets
import sqlite3
from collections.abc import AsyncIterator, Iterator
from pathlib import Path

from . import keys, scripts
from .backup_file import Backup
from .commit import Commit
from .disk import FILE_NAME, Disk
from .documents import check_format
from .entries import Entry, entry_from, unix_ms
from .errors import CannotOpen, Rejected, Unavailable
from .remote import Remote

# A server writes these as it starts, so they do not count as data.
_IN_EVERY_STORE = (keys.FORMAT, keys.TIME, keys.PUSH_KEY)
_STAGING = keys.LIVE + "restore:"
_KEYS_AT_ONCE = 500
_LEAST_LIFE_MS = 600_000  # no key may expire while the restore is still under way
_SCRIPT_SECONDS = 120  # one script goes through every key
_POLL_SECONDS = 1  # several polls of a running server


async def take_backup(redis_url: str | None, directory: Path) -> Backup:
    """The store at one instant. Its servers may go on running."""
    if redis_url:
        async with _redis(redis_url) as redis:
            name = redis.name
            check_format(name, await redis.call("GET", keys.FORMAT))
            found = await redis.run(scripts.DUMP, 1, keys.FORMAT, keys.PREFIX, keys.LIVE)
        entries = [entry_from(key.decode(), life, value) for key, life, value in found]
    else:
        name, entries = f"the embedded store in {directory}", []
        if (directory / FILE_NAME).exists():
            with _disk(directory) as disk:
                entries = disk.entries(unix_ms())
        check_format(name, _format_of(entries))
    if not _holds_data(entries):
        # More likely a wrong address than an empty club, and it must not replace a good backup.
        raise CannotOpen(f"{name} holds no koikoi data")
    return Backup(unix_ms(), sorted(entries, key=lambda entry: entry.key))


async def restore_backup(backup: Backup, redis_url: str | None, directory: Path) -> None:
    """All or nothing, and only into a store that holds no data and has no server running."""
    check_format("the backup", _format_of(backup.entries))
    entries = list(_as_of_now(backup))
    if redis_url:
        async with _redis(redis_url) as redis:
            await _restore_redis(redis, entries)
        return
    from .embedded import Embedded

    locked = Embedded(directory)
    try:
        with _disk(directory) as disk:
            present = disk.entries(unix_ms())
            check_format(locked.name, _format_of(present))
            if _holds_data(present):
                raise _used(locked.name)
            with disk.database:
                for entry in entries:
                    disk.put(entry)
    finally:
        await locked.close()


def _as_of_now(backup: Backup) -> Iterator[Entry]:
    """Each key gets the time that it had left: nothing ages while it lies in a backup."""
    now = unix_ms()
    for entry in backup.entries:
        if entry.expires is None:
            yield entry
        elif not entry.key.startswith(keys.LINK):
            yield entry._replace(expires=now + max(entry.expires - backup.made, _LEAST_LIFE_MS))
        # A link opens an identity once. It may have been used since, so it does not come back.


async def _restore_redis(redis: Remote, entries: list[Entry]) -> None:
    check_format(redis.name, await redis.call("GET", keys.FORMAT))
    present = [key.decode() for key in await redis.call("KEYS", keys.PREFIX + "*")]
    if any(not key.startswith(keys.LIVE) and key not in _IN_EVERY_STORE for key in present):
        raise _used(redis.name)
    if game_time := await redis.call("GET", keys.TIME):
        await asyncio.sleep(_POLL_SECONDS)
        if game_time != await redis.call("GET", keys.TIME):
            raise CannotOpen(f"a koikoi server is using {redis.name}; stop it first")

    staging = f"{_STAGING}{secrets.token_hex(4)}:"
    await _drop_staged(redis)  # what a killed restore left behind
    try:
        for start in range(0, len(entries), _KEYS_AT_ONCE):
            batch = _staged(staging, entries[start : start + _KEYS_AT_ONCE])
            await redis.run(scripts.STAGE, 1, keys.FORMAT, *batch.writes)
        prefixes = (keys.PREFIX, keys.LIVE, staging)
        outcome = await redis.run(
            scripts.RESTORE, 1, keys.PROCESSES, *prefixes, len(entries), *_IN_EVERY_STORE
        )
    finally:
        with contextlib.suppress(Unavailable, Rejected):
            await _drop_staged(redis)
    if outcome == b"used":
        raise _used(redis.name)
    if outcome != b"done":
        raise CannotOpen(f"{redis.name} lost keys during the restore, so nothing was restored")


def _staged(staging: str, entries: list[Entry]) -> Commit:
    batch, now = Commit(), unix_ms()
    for name, value, expires in entries:
        key = staging + name.removeprefix(keys.PREFIX)
        if isinstance(value, bytes):
            batch.put(key, value, None)
        else:
            for member, score in value.items():
                batch.add(key, member, score)
        if expires:
            batch.expire(key, (expires - now) / 1000)
    return batch


async def _drop_staged(redis: Remote) -> None:
    staged = await redis.call("KEYS", _STAGING + "*")
    for start in range(0, len(staged), _KEYS_AT_ONCE):
        await redis.call("DEL", *staged[start : start + _KEYS_AT_ONCE])


def _holds_data(entries: list[Entry]) -> bool:
    return any(entry.key not in _IN_EVERY_STORE for entry in entries)


def _format_of(entries: list[Entry]) -> object:
    return next((entry.value for entry in entries if entry.key == keys.FORMAT), None)


def _used(name: str) -> CannotOpen:
    return CannotOpen(f"{name} already holds data; restore into an empty one")


@contextlib.asynccontextmanager
async def _redis(url: str) -> AsyncIterator[Remote]:
    redis = Remote(url, _SCRIPT_SECONDS)
    try:
        yield redis
    except Unavailable as error:
        raise CannotOpen(f"cannot reach {redis.name}: {error}") from None
    except Rejected as error:
        raise CannotOpen(f"{redis.name} refused: {error}") from None
    finally:
        await redis.close()


@contextlib.contextmanager
def _disk(directory: Path) -> Iterator[Disk]:
    try:
        disk = Disk(directory)
        with contextlib.closing(disk.database):
            yield disk
    except sqlite3.Error as error:
        raise CannotOpen(f"cannot use the embedded store in {directory}: {error}") from None
