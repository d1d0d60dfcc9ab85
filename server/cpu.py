"""Plays the CPU's turns and gives hints. Both are worked out from a view, never from the room."""

import asyncio
import contextlib
import secrets
import time
from typing import Any

from koikoi.engine import bots
from koikoi.engine.view import View, view_of

from .game_time import GameTime
from .metrics import Metrics
from .pool import Pool
from .pool_work import choose, hint
from .refusal import Refusal
from .room import act
from .rooms import Rooms
from .settings import Settings
from .store import keys
from .store.commit import Commit
from .store.documents import ABSENT
from .store.store import Job, Store
from .tasks import Work

# Longer than any search, so that the time a move takes says nothing about the CPU's hand.
DELAY_MS = 900
LEAST_THINK_MS = 10
WAITING_HINTS = 4


class Cpu:
    def __init__(
        self, store: Store, rooms: Rooms, game_time: GameTime, settings: Settings, metrics: Metrics
    ) -> None:
        self._store, self._rooms, self._game_time, self._metrics = store, rooms, game_time, metrics
        self._delay_ms = DELAY_MS * settings.pace
        self._pool = Pool(settings.thinkers, 0, bots.warm_up)
        self._hints = Pool(1, WAITING_HINTS, bots.warm_up)  # so that hints never hold up a turn
        self._reading = 0

    @property
    def free(self) -> int:
        """How many more turns to claim."""
        return max(0, self._pool.free - self._reading)

    def claim(self, job: Job) -> Work:
        self._reading += 1
        return self._play(job)

    async def hint(self, view: View) -> dict[str, Any]:
        return await self._hints.run(hint, view, secrets.randbits(63), bots.THINK_MS)

    def close(self) -> None:
        self._pool.close()
        self._hints.close()

    async def _play(self, job: Job) -> None:
        try:
            try:
                saved = await self._rooms.find(job.name)
            finally:
                self._reading -= 1
            level, seat = (saved.room.cpu_to_move, saved.room.match.turn) if saved else (None, None)
            if saved is None or level is None or seat is None:
                commit = Commit()
                commit.guard(keys.ROOM + job.name, saved.revision if saved else ABSENT)
                commit.remove(keys.THINKING, job.name)
                await self._store.commit(commit)
                return
            room = saved.room
            late = self._game_time.now() - job.due
            think_ms = max(LEAST_THINK_MS, bots.THINK_MS * min(1, 1.1 - late / (DELAY_MS - 200)))
            move = room.scripted_move or await self._pool.run(
                choose, level, view_of(room.match, seat), secrets.randbits(63), think_ms
            )
        finally:
            self._game_time.alarm.set()
        await asyncio.sleep(max(0, room.touched + self._delay_ms - self._game_time.now()) / 1000)
        started = time.perf_counter()
        with contextlib.suppress(Refusal):  # the player has resigned, or another process has moved
            await self._rooms.change(room.code, lambda new, now: act(new, seat, room.at, move, now))
            self._metrics.count_move(time.perf_counter() - started)
