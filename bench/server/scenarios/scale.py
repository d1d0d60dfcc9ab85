"""Latency and memory with many rooms at a human pace.

Each pass has one fresh server to itself: a second one's housekeeping would share its core.
"""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from tests.harness import RedisServer

from ..contenders.koikoi import EveryMonthRoom, KoikoiRoom
from ..contenders.relay import RelayRoom
from ..figures import Figure, delays, figure, p99
from ..load import MONTH_MOVES, Load, Room, flat_out, paced, play_while, stagger
from ..plan import PERIOD, Plan
from ..rig import Contender, Rig, Round, open_rig

IDLE_PERIOD = 0.02


class Pass(NamedTuple):
    idle: Load
    loaded: Round
    bytes_per_connection: float


async def run(plan: Plan) -> list[Figure]:
    ours, floor = [], []
    for _ in range(plan.passes):
        async with open_rig(plan) as rig:
            ours.append(await _one_pass(plan, rig, rig.koikoi(), KoikoiRoom))
        async with open_rig(plan) as rig:
            floor.append(await _one_pass(plan, rig, rig.relay(), RelayRoom))
    return [
        *_figures("koikoi", plan, ours, most_times_idle=50, most_kilobytes=40),
        figure("koikoi: Redis's CPU per move", "µs", (each.loaded.redis for each in ours)),
        *_figures("relay", plan, floor),
        *await _redis_memory(plan),
    ]


async def _one_pass(plan: Plan, rig: Rig, contender: Contender, kind: type[Room]) -> Pass:
    rooms = await contender.rooms(kind, 1)
    await flat_out(rooms, plan.seconds / 10)
    idle = await paced(rooms, IDLE_PERIOD, plan.seconds)
    empty = contender.memory()
    rooms += await contender.rooms(kind, plan.many_rooms - 1)
    await stagger(rooms, MONTH_MOVES)
    with rig.profiling(contender, "scale" if contender.redis else "scale-relay"):
        loaded = await contender.measure(paced(rooms, PERIOD, 6 * plan.seconds))
    return Pass(idle, loaded, (contender.memory() - empty) / (2 * len(rooms) - 2))


def _figures(
    name: str,
    plan: Plan,
    passes: Sequence[Pass],
    most_times_idle: float | None = None,
    most_kilobytes: float | None = None,
) -> list[Figure]:
    idle, loaded = [each.idle for each in passes], [each.loaded for each in passes]
    latencies = [each.load.latencies for each in loaded]
    times_idle = (p99(each.loaded.load.latencies) / median(each.idle.latencies) for each in passes)
    memory = (each.bytes_per_connection for each in passes)
    return [
        figure(f"{name}: p99 against the idle median", "×", times_idle, at_most=most_times_idle),
        figure(f"{name}: idle latency, median", "ms", (median(x.latencies) for x in idle)),
        figure(f"{name}: generator's lag when idle, median", "ms", (median(x.lags) for x in idle)),
        *delays(f"{name}: latency with {2 * plan.many_rooms:,} players", latencies),
        figure(f"{name}: worst latency", "ms", map(max, latencies)),
        *delays(f"{name}: generator's lag", [each.load.lags for each in loaded]),
        figure(f"{name}: moves a second", "", (r.load.moves / r.seconds for r in loaded)),
        figure(f"{name}: server's core busy", "%", (r.busy(r.cost) for r in loaded)),
        figure(f"{name}: server memory per connection", "KB", memory, at_most=most_kilobytes),
    ]


async def _redis_memory(plan: Plan) -> list[Figure]:
    async with open_rig(plan) as rig:
        koikoi = rig.koikoi()
        assert koikoi.redis
        rooms = await koikoi.rooms(EveryMonthRoom, plan.rooms)
        await play_while(rooms, lambda room: room.moves < 1)
        first = _stored_bytes(koikoi.redis) / len(rooms)
        await play_while(rooms, lambda room: room.month < 12)
        last = _stored_bytes(koikoi.redis) / len(rooms)
    return [
        figure("Redis memory per live room, month 1", "KB", [first], at_most=4),
        figure("Redis memory per live room, month 12", "KB", [last], at_most=4),
    ]


def _stored_bytes(redis: RedisServer) -> int:
    """Every key and value, plus Redis's own tables of keys and of expiry times."""
    client = redis.client
    tables = client.memory_stats()["db.0"]
    values = sum(client.memory_usage(key, samples=0) or 0 for key in set(client.scan_iter()))
    return int(values + tables["overhead.hashtable.main"] + tables["overhead.hashtable.expires"])
