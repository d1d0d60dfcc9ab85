"""A club with a long past, made by storing a few real matches under many codes."""

import time
from collections.abc import Sequence

from koikoi.server.codes import new_code
from koikoi.server.store import keys
from koikoi.server.store.backup import take_backup
from koikoi.server.store.backup_file import Backup
from koikoi.server.store.entries import Entry

from .contenders.koikoi import KoikoiRoom
from .load import play_while
from .rig import Rig


async def play_matches(rig: Rig, count: int) -> tuple[Backup, list[KoikoiRoom]]:
    koikoi = rig.embedded(folder := rig.folder())
    rooms = await koikoi.rooms(KoikoiRoom, count)
    for room in rooms:
        room.plays_on = False
    await play_while(rooms, lambda room: not room.over)
    koikoi.traffic.close()
    rig.servers.started[-1].stop()
    return await take_backup(None, folder), rooms


def of_kind(backup: Backup, prefix: str) -> list[Entry]:
    return [entry for entry in backup.entries if entry.key.startswith(prefix)]


def copies(rooms: Sequence[Entry], count: int, players: Sequence[str]) -> list[Entry]:
    """So many matches, and each player's history, which lists them."""
    codes = [new_code() for _ in range(count)]
    history = dict.fromkeys(codes, time.time())
    return [
        *(rooms[n % len(rooms)]._replace(key=keys.ROOM + code) for n, code in enumerate(codes)),
        *(Entry(keys.HISTORY + player, history, rooms[0].expires) for player in players),
    ]
