"""Whether the embedded store starts as fast, and stays as small, with a long past as with none."""

import time
from pathlib import Path
from random import Random

from koikoi.server.store import keys
from koikoi.server.store.backup import restore_backup, take_backup
from koikoi.server.store.entries import Entry

from ..contenders.koikoi import KoikoiRoom
from ..figures import Figure, figure, ratios
from ..load import flat_out, play_while
from ..plan import Plan
from ..rig import Rig, cpu_seconds, open_rig

ORIGINALS = 10
MATCHES_EACH = 100  # of a player


async def run(plan: Plan) -> list[Figure]:
    async with open_rig(plan) as rig:
        folders = {"an empty club": rig.folder(), "the archive": await _archive(rig, plan.archive)}
        size = sum(file.stat().st_size for file in folders["the archive"].iterdir())
        starts: dict[str, list[tuple[float, ...]]] = {name: [] for name in folders}
        for _ in range(plan.rounds):
            for name, folder in folders.items():
                starts[name].append(await _start_and_play(rig, folder, plan.seconds / 3))

    figures = []
    measures = [("start-up", "ms"), ("CPU to start", "ms"), ("memory", "MB"), ("a move", "µs")]
    for index, (measure, unit) in enumerate(measures):
        empty, full = ([each[index] for each in starts[name]] for name in folders)
        name = f"{measure}, {plan.archive:,} matches"
        figures += [
            figure(f"{name} against none", "×", ratios(full, empty), at_most=1.2),
            figure(name, unit, full),
        ]
    return [*figures, figure("disk for each match", "KB", [size / plan.archive])]


async def _start_and_play(rig: Rig, folder: Path, seconds: float) -> tuple[float, ...]:
    began = time.monotonic()
    koikoi = rig.embedded(folder)
    started = time.monotonic() - began, cpu_seconds(koikoi.pids[0])
    played = await koikoi.measure(flat_out(await koikoi.rooms(KoikoiRoom, 10), seconds))
    memory = koikoi.memory()
    koikoi.traffic.close()
    rig.servers.started[-1].stop()
    return *started, memory, played.cost


async def _archive(rig: Rig, matches: int) -> Path:
    """A few whole matches are played, and then stored under many codes and players."""
    koikoi = rig.embedded(first := rig.folder())
    rooms = await koikoi.rooms(KoikoiRoom, ORIGINALS)
    for room in rooms:
        room.plays_on = False
    await play_while(rooms, lambda room: not room.over)
    koikoi.traffic.close()
    rig.servers.started[-1].stop()

    backup, random = await take_backup(None, first), Random(1)
    played = [entry for entry in backup.entries if entry.key.startswith(keys.ROOM)]
    profile = next(entry for entry in backup.entries if entry.key.startswith(keys.PLAYER))
    for _ in range(matches // MATCHES_EACH):
        codes = [f"{random.getrandbits(48):012X}" for _ in range(MATCHES_EACH)]
        backup.entries.extend(random.choice(played)._replace(key=keys.ROOM + c) for c in codes)
        for player in (random.randbytes(8).hex() for _ in range(2)):
            history = dict.fromkeys(codes, time.time())
            backup.entries.append(Entry(keys.HISTORY + player, history, profile.expires))
            backup.entries.append(profile._replace(key=keys.PLAYER + player))
    await restore_backup(backup, None, folder := rig.folder())
    return folder
