"""Whether a move costs the same among few rooms or many, and early or late in a match."""

from ..contenders.koikoi import EveryMonthRoom, KoikoiRoom
from ..figures import Figure, figure, ratios
from ..load import MONTH_MOVES, paced, play_while, stagger
from ..plan import PERIOD, Plan
from ..rig import open_rig


async def run(plan: Plan) -> list[Figure]:
    return [*await _by_rooms(plan), *await _by_month(plan)]


async def _by_rooms(plan: Plan) -> list[Figure]:
    counts = plan.many_rooms // 10, plan.many_rooms
    costs: list[list[float]] = [[], []]
    async with open_rig(plan) as rig:
        servers, rooms = (rig.koikoi(), rig.koikoi()), []
        for server, count in zip(servers, counts, strict=True):
            rooms.append(await server.rooms(KoikoiRoom, count))
            await stagger(rooms[-1], MONTH_MOVES)
        with rig.profiling(servers[0], "flat-few"), rig.profiling(servers[1], "flat-many"):
            for _ in range(plan.rounds):
                for index, count in enumerate(counts):
                    load = paced(rooms[index], PERIOD * count / plan.many_rooms, plan.seconds)
                    costs[index].append((await servers[index].measure(load)).cost)
    return _compared(f"{counts[0]:,} rooms", f"{counts[1]:,} rooms", *costs)


async def _by_month(plan: Plan) -> list[Figure]:
    """Each round plays a whole month flat out, with the move that ends it or the match."""
    first, last = [], []
    async with open_rig(plan) as rig:
        koikoi = rig.koikoi()
        for _ in range(plan.rounds):
            late = await koikoi.rooms(EveryMonthRoom, plan.rooms // 2)
            await play_while(late, lambda room: room.month < 12)
            early = await koikoi.rooms(EveryMonthRoom, plan.rooms // 2)
            for room in late:
                room.plays_on = False
            first.append((await koikoi.measure(play_while(early, lambda r: r.month == 1))).cost)
            last.append((await koikoi.measure(play_while(late, lambda r: not r.over))).cost)
            koikoi.traffic.close()
    return _compared("month 1", "month 12", first, last)


def _compared(small: str, large: str, before: list[float], after: list[float]) -> list[Figure]:
    return [
        figure(f"CPU per move, {large} against {small}", "×", ratios(after, before), 0.8, 1.2),
        figure(f"CPU per move, {small}", "µs", before),
        figure(f"CPU per move, {large}", "µs", after),
    ]
