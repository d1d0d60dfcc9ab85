"""The shapes of load, which are the same for every contender."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Sequence
from random import Random
from typing import TypeVar

from .alarm import Alarm
from .wire import BenchError, Traffic

STALL_SECONDS = 30
OPENING_AT_ONCE = 50
MONTH_MOVES = 16
MATCH_MOVES = 12 * MONTH_MOVES


class Room(ABC):
    """Two connected players. After each move it calls `load.heard` once, then `settle`."""

    load: "Load"

    def __init__(self, traffic: Traffic, ports: Sequence[int], random: Random) -> None:
        self.traffic, self.random = traffic, random
        self.ports = ports[0], ports[-1]  # for each seat
        self.moves = 0
        self.due: deque[float] = deque()  # when each unfinished move should have been sent

    @abstractmethod
    async def connect(self) -> None: ...

    @abstractmethod
    async def start_match(self) -> None: ...

    @abstractmethod
    def move(self) -> None: ...

    async def open(self) -> None:
        await self.connect()
        await self.start_match()

    def settle(self, new_match: bool) -> None:
        """Both players have all the news of the move."""
        self.moves += 1
        if new_match:
            self._starting = asyncio.create_task(self._start_again())
        else:
            self.load.ready(self)

    async def _start_again(self) -> None:
        try:
            await self.start_match()
            self.load.ready(self)
        except Exception as error:
            self.traffic.fail(error)


R = TypeVar("R", bound=Room)


class Load:
    """One spell of play, and what was seen in it."""

    def __init__(self, rooms: Iterable[Room]) -> None:
        self.moves = 0
        self.latencies: list[float] = []  # from when a move was due until the opponent had it
        self.lags: list[float] = []  # how late the generator itself was for each move
        self.again: Callable[[Room], bool] = lambda room: False
        self._unfinished = 0
        self._idle = asyncio.Event()
        for room in rooms:
            room.load = self

    def offer(self, room: Room, due: float) -> None:
        """A move that falls due behind another waits for it, with its clock running."""
        self._unfinished += 1
        room.due.append(due)
        if len(room.due) == 1:
            room.move()

    def heard(self, room: Room, now: float) -> None:
        self.latencies.append(now - room.due[0])

    def ready(self, room: Room) -> None:
        room.due.popleft()
        self.moves += 1
        self._unfinished -= 1
        if room.due:
            room.move()
        elif self.again(room):
            self.offer(room, time.monotonic())
        elif not self._unfinished:
            self._idle.set()

    async def finish(self) -> None:
        self._idle.clear()
        while self._unfinished:
            moves = self.moves
            try:
                await asyncio.wait_for(self._idle.wait(), STALL_SECONDS)
            except TimeoutError:
                if self.moves == moves:
                    cause = f"{self._unfinished} moves had no answer in {STALL_SECONDS} s"
                    raise BenchError(cause) from None


async def play_while(rooms: Sequence[R], wanted: Callable[[R], bool]) -> Load:
    """Closed loop: each room moves again as soon as its last move is done."""
    load = Load(rooms)
    load.again = wanted  # type: ignore[assignment]  # it only ever sees these rooms
    for room in filter(wanted, rooms):
        load.offer(room, time.monotonic())
    await load.finish()
    return load


async def flat_out(rooms: Sequence[Room], seconds: float) -> Load:
    end = time.monotonic() + seconds
    return await play_while(rooms, lambda _: time.monotonic() < end)


async def stagger(rooms: Sequence[Room], span: int) -> Load:
    """Put each room up to `span` moves ahead, so that months do not all end together."""
    goals = {room: room.moves + room.random.randrange(span) for room in rooms}
    return await play_while(rooms, lambda room: room.moves < goals[room])


async def paced(rooms: Sequence[Room], period: float, seconds: float) -> Load:
    """Open loop: each room has a move due every `period`, however the server is doing."""
    load, offered = Load(rooms), asyncio.Event()
    phases = sorted((room.random.random(), index) for index, room in enumerate(rooms))
    schedule = deque(
        (offset, rooms[index])
        for cycle in range(int(seconds / period) + 1)
        for phase, index in phases
        if (offset := (cycle + phase) * period) < seconds
    )

    def send_what_is_due() -> None:
        while schedule and (due := start + schedule[0][0]) <= (now := time.monotonic()):
            load.lags.append(now - due)
            load.offer(schedule.popleft()[1], due)
        alarm.set(start + schedule[0][0] if schedule else None)
        if not schedule:
            offered.set()

    alarm, start = Alarm(send_what_is_due), time.monotonic()
    try:
        send_what_is_due()
        await offered.wait()
    finally:
        alarm.close()
    await load.finish()
    return load


async def open_all(openings: Iterable[Callable[[], Awaitable[None]]]) -> None:
    """A few at a time, so that no listen queue overflows."""
    waiting = iter(openings)

    async def work() -> None:
        for opening in waiting:
            try:
                await asyncio.wait_for(opening(), STALL_SECONDS)
            except TimeoutError:
                raise BenchError(f"a room did not open in {STALL_SECONDS} s") from None

    await asyncio.gather(*(work() for _ in range(OPENING_AT_ONCE)))
