"""Human rooms with and without rooms that keep the `hard` CPU thinking, on the same two cores."""

import asyncio
import time
from collections.abc import Sequence
from statistics import median

import psutil

from koikoi.server.rooms.cpu_turns import DELAY_MS

from ..contenders.koikoi import KoikoiRoom, Player
from ..figures import Figure, delays, figure, p99
from ..load import MONTH_MOVES, Load, Room, paced, play_while, stagger
from ..plan import Plan
from ..rig import cpu_seconds, open_rig

DELAY = DELAY_MS / 1000
MOVE_PERIOD = 1.0
FRAME_MS = 16.7  # "no slower" is read as: by less than one frame of a 60 Hz screen


class HardRoom(Room):
    """A move is done when the turn has come back, after any moves of the CPU."""

    async def connect(self) -> None:
        self._player = Player(self.traffic)
        self._player.on_move = self._patched
        self._cpu_began: float | None = None
        self._moving = False
        self.lateness: list[float] = []  # of each CPU move, beyond its intended pause
        await self._player.connect(self.ports[0])

    async def start_match(self) -> None:
        code = (await self._player.ask({"t": "create", "opponent": "hard"}))["room"]
        await self._player.dealt(code)
        await self._player.until(lambda: bool(self._player.view["legal"]))

    def move(self) -> None:
        self._moving = True
        self._player.act(self.random.choice(self._player.view["legal"]))

    def _patched(self, player: Player, now: float) -> None:
        if self._cpu_began is not None:
            self.lateness.append(now - self._cpu_began - DELAY)
        self._cpu_began = now if player.view["turn"] == 1 else None
        over = player.view["status"] == "over"
        if self._moving and (over or player.view["legal"]):
            self._moving = False
            self.settle(new_match=over)


async def run(plan: Plan) -> list[Figure]:
    calm, busy, lateness, thought = [], [], [], []
    async with open_rig(plan) as rig:
        koikoi = rig.koikoi(pinned=False, pace=1)
        humans = await koikoi.rooms(KoikoiRoom, plan.rooms)
        await stagger(humans, MONTH_MOVES)
        hard = await koikoi.rooms(HardRoom, plan.hard_rooms)
        await play_while(hard, lambda room: not room.lateness)  # the workers have started
        workers = psutil.Process(koikoi.pids[0]).children(recursive=True)
        with rig.profiling(koikoi, "thinkers"):
            for _ in range(plan.passes):
                calm.append((await paced(humans, MOVE_PERIOD, 3 * plan.seconds)).latencies)
                before = sum(cpu_seconds(worker.pid) for worker in workers)
                busy.append((await _beside(hard, humans, 3 * plan.seconds)).latencies)
                used = sum(cpu_seconds(worker.pid) for worker in workers) - before
                lateness.append([late for room in hard for late in room.lateness])
                thought.append(used / len(lateness[-1]))
        memory = max(worker.memory_info().rss for worker in workers)

    name, pairs = f"{plan.hard_rooms} hard rooms", list(zip(calm, busy, strict=True))
    return [
        figure(f"{name} add to the median", "ms", (median(b) - median(c) for c, b in pairs)),
        figure(f"{name} add to p99", "ms", (p99(b) - p99(c) for c, b in pairs), at_most=FRAME_MS),
        *delays("latency in human rooms alone", calm),
        *delays(f"latency in human rooms beside {name}", busy),
        *delays(f"a CPU move's lateness beyond its {DELAY_MS} ms pause", lateness),
        figure("workers' CPU per CPU move", "ms", thought, at_most=250),
        figure("memory of the largest worker", "MB", [memory], at_most=200),
    ]


async def _beside(hard: Sequence[HardRoom], humans: Sequence[Room], seconds: float) -> Load:
    """The human rooms' load, while the CPU's opponents answer it at once."""
    end = time.monotonic() + DELAY + seconds

    async def keep_thinking(room: HardRoom) -> None:
        room.lateness = []
        await asyncio.sleep(room.random.random() * DELAY)
        await play_while([room], lambda _: time.monotonic() < end)

    async def play_humans() -> Load:
        await asyncio.sleep(DELAY)
        return await paced(humans, MOVE_PERIOD, seconds)

    load, _ = await asyncio.gather(play_humans(), asyncio.gather(*map(keep_thinking, hard)))
    return load
