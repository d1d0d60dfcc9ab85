"""One room with a crowd of spectators, beside one with none."""

from functools import lru_cache
from statistics import median

import msgpack

from ..contenders.koikoi import KoikoiRoom, Message, Player
from ..figures import Figure, delays, figure, ratios
from ..load import Load, open_all, paced
from ..plan import Plan
from ..rig import open_rig

MOVE_PERIOD = 0.1


@lru_cache(maxsize=16)
def _decoded(payload: bytes) -> Message:
    message: Message = msgpack.unpackb(payload)
    return message


class Spectator(Player):
    def decode(self, payload: bytes) -> Message:
        """A crowd is sent the same patch, so the generator need decode it only once."""
        message = _decoded(payload)
        return message if message["t"] == "patch" else super().decode(payload)


class WatchedRoom(KoikoiRoom):
    """A move is done when the last spectator has it too."""

    async def connect(self) -> None:
        await super().connect()
        self.spectators: list[Spectator] = []
        self.seen: list[float] = []  # each spectator's latency for each move

    async def start_match(self) -> None:
        await super().start_match()
        for spectator in self.spectators:
            await self._watch(spectator)

    async def admit(self) -> None:
        spectator = Spectator(self.traffic)
        await spectator.connect(self.ports[0])
        await self._watch(spectator)
        spectator.on_move = self._shown
        self.spectators.append(spectator)

    def move(self) -> None:
        super().move()
        self._awaited += len(self.spectators)

    async def _watch(self, spectator: Spectator) -> None:
        await spectator.ask({"t": "watch", "room": self.players[0].code})
        await spectator.dealt(self.players[0].code)

    def _shown(self, spectator: Player, now: float) -> None:
        self.seen.append(now - self.due[0])
        self._arrived()


async def run(plan: Plan) -> list[Figure]:
    alone, watched, seen = [], [], []
    async with open_rig(plan) as rig:
        koikoi = rig.koikoi()
        quiet, crowded = await koikoi.rooms(WatchedRoom, 2)
        await open_all([crowded.admit] * plan.spectators)
        with rig.profiling(koikoi, "crowd"):
            for _ in range(plan.rounds):
                alone.append(await koikoi.measure(paced([quiet], MOVE_PERIOD, plan.seconds)))
                crowded.seen = []
                watched.append(await koikoi.measure(paced([crowded], MOVE_PERIOD, plan.seconds)))
                seen.append(crowded.seen)

    players, crowd = [r.load.latencies for r in watched], f"{plan.spectators:,} spectators"
    extra = [(w.cost - a.cost) / plan.spectators for w, a in zip(watched, alone, strict=True)]
    first = [_served_first(r.load, times) for r, times in zip(watched, seen, strict=True)]
    against = ratios(map(median, players), map(median, seen))
    return [
        figure("moves that reach the opponent before any spectator", "%", first, at_least=100),
        figure("the opponent's median latency against the spectators'", "×", against, at_most=1),
        *delays("the opponent's latency with no spectators", [r.load.latencies for r in alone]),
        *delays(f"the opponent's latency with {crowd}", players),
        *delays("the spectators' latency", seen),
        figure("CPU per move with no spectators", "µs", (r.cost for r in alone)),
        figure(f"CPU per move with {crowd}", "µs", (r.cost for r in watched)),
        figure("CPU per move for each spectator", "µs", extra),
    ]


def _served_first(load: Load, seen: list[float]) -> float:
    """`seen` is in order of arrival, so each move's first entry is its first spectator."""
    firsts = seen[:: len(seen) // load.moves]
    return (
        sum(ours <= theirs for ours, theirs in zip(load.latencies, firsts, strict=True))
        / load.moves
    )
