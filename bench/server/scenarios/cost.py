"""What a move costs flat out, beside the relay, Colyseus and boardgame.io."""

from collections.abc import Sequence
from statistics import median

from ..contenders.boardgame import BoardgameRoom
from ..contenders.colyseus import ColyseusRoom
from ..contenders.koikoi import KoikoiRoom
from ..contenders.relay import RelayRoom
from ..figures import Figure, figure, ratios
from ..load import MATCH_MOVES, Room, stagger
from ..plan import Plan
from ..rig import Contender, Round, open_rig

EMBEDDED = "koikoi, embedded"
WHOLE, DELTA = "boardgame.io", "boardgame.io with deltaState"


async def run(plan: Plan) -> list[Figure]:
    async with open_rig(plan) as rig:
        entries: dict[str, tuple[Contender, type[Room]]] = {
            "koikoi": (rig.koikoi(), KoikoiRoom),
            "relay": (rig.relay(), RelayRoom),
            EMBEDDED: (rig.embedded(), KoikoiRoom),
            "Colyseus": (rig.colyseus(), ColyseusRoom),
            WHOLE: (rig.boardgame(delta=False), BoardgameRoom),
            DELTA: (rig.boardgame(delta=True), BoardgameRoom),
        }
        rooms: dict[str, Sequence[Room]] = {}
        for name, (contender, kind) in entries.items():
            rooms[name] = await contender.rooms(kind, plan.rooms)
            await stagger(rooms[name], MATCH_MOVES)  # which also warms up Node's compiler
            contender.traffic.patch_sizes.clear()
        with rig.profiling(entries["koikoi"][0], "cost"):
            rounds = await rig.in_turns({name: each[0] for name, each in entries.items()}, rooms)

    costs = {name: [each.cost for each in rounds[name]] for name in entries}
    ours, per_second = costs["koikoi"], "koikoi's moves per CPU second against"
    figures = [
        figure("koikoi's cost against the relay's", "×", ratios(ours, costs["relay"]), at_most=4),
        figure(f"{per_second} Colyseus", "×", ratios(costs["Colyseus"], ours), at_least=1),
        figure(f"{per_second} {WHOLE}", "×", ratios(costs[WHOLE], ours), at_least=2),
        figure(f"{per_second} {DELTA}", "×", ratios(costs[DELTA], ours)),
    ]
    for name, (contender, _) in entries.items():
        figures += _own_figures(name, contender, rounds[name])
    return figures


def _own_figures(name: str, contender: Contender, rounds: Sequence[Round]) -> list[Figure]:
    figures = [figure(f"{name}: CPU per move", "µs", (r.cost for r in rounds))]
    if contender.redis:
        figures += [
            figure(f"{name}: of which the server", "µs", (r.servers[0] for r in rounds)),
            figure(f"{name}: of which Redis", "µs", (r.redis for r in rounds)),
        ]
    patch, limit = (
        median(contender.traffic.patch_sizes.elements()),
        300 if contender.redis else None,
    )
    return [
        *figures,
        figure(f"{name}: moves per CPU second", "", (1 / r.cost for r in rounds)),
        figure(f"{name}: traffic per move, both ways", "B", (r.bytes_per_move for r in rounds)),
        figure(f"{name}: median news of a move", "B", [patch], at_most=limit),
        figure(f"{name}: server's core busy", "%", (r.busy(r.cost) for r in rounds)),
        figure(f"{name}: generator's core busy", "%", (r.busy(r.generator) for r in rounds)),
    ]
