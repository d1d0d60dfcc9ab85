"""Copying everything out of a store, and back into an unused one of either kind."""

from collections.abc import Iterator
from pathlib import Path

from . import keys
from .backup_file import Backup
from .documents import check_format
from .entries import Entry, format_of, is_data, unix_ms
from .errors import CannotOpen
from .redis import backup as redis
from .sqlite import backup as sqlite

_LEAST_LIFE_MS = 600_000  # no key may expire while the restore is still under way


async def take_backup(redis_url: str | None, directory: Path) -> Backup:
    """The store at one instant. Its servers may go on running."""
    name, entries = await redis.dump(redis_url) if redis_url else sqlite.dump(directory)
    check_format(name, format_of(entries))
    if not any(is_data(entry.key) for entry in entries):
        # More likely a wrong address than an empty club, and it must not replace a good backup.
        raise CannotOpen(f"{name} holds no koikoi data")
    return Backup(unix_ms(), sorted(entries, key=lambda entry: entry.key))


async def restore_backup(backup: Backup, redis_url: str | None, directory: Path) -> None:
    """All or nothing, and only into a store that holds no data and has no server running."""
    check_format("the backup", format_of(backup.entries))
    entries = list(_as_of_now(backup))
    if redis_url:
        await redis.restore(redis_url, entries)
    else:
        sqlite.restore(directory, entries)


def _as_of_now(backup: Backup) -> Iterator[Entry]:
    """Each key gets the time that it had left: nothing ages while it lies in a backup."""
    now = unix_ms()
    for entry in backup.entries:
        if entry.expires is None:
            yield entry
        elif not entry.key.startswith((keys.LINK, keys.HOST_LINK)):
            yield entry._replace(expires=now + max(entry.expires - backup.made, _LEAST_LIFE_MS))
        # A link works once. It may have been used since, so it does not come back.
