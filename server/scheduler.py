"""Claims due jobs from the store and does them. If this process dies, another gets the job."""

import asyncio
import contextlib
import logging

from .club.director import Director
from .cpu import Cpu
from .game_time import GameTime
from .hub import Hub
from .metrics import Metrics
from .refusal import Refusal
from .room import cancel, time_out
from .rooms import Rooms
from .store import keys
from .store.commit import Commit
from .store.documents import ABSENT
from .store.errors import NewerFormat, Rejected, Unavailable
from .store.races import until_won
from .store.store import Store
from .tasks import Tasks, Work

POLL_SECONDS = 0.2
JOBS_AT_ONCE = 200

log = logging.getLogger(__name__)


class Scheduler:
    def __init__(
        self,
        store: Store,
        game_time: GameTime,
        rooms: Rooms,
        hub: Hub,
        cpu: Cpu,
        director: Director,
        metrics: Metrics,
    ) -> None:
        self._store, self._game_time, self._rooms, self._hub = store, game_time, rooms, hub
        self._cpu, self._director, self._metrics = cpu, director, metrics
        self._jobs = Tasks()
        self._claiming = True

    async def run(self) -> None:
        away = False
        while True:
            self._game_time.alarm.clear()
            try:
                await self.poll()
            except (Unavailable, Rejected) as error:
                if not away:
                    self._metrics.outages += 1
                    log.warning("the store is not answering", extra={"cause": str(error)})
                away = True
            else:
                if away:
                    log.info("the store is back")
                away = False
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(POLL_SECONDS):
                    await self._game_time.alarm.wait()

    async def poll(self) -> None:
        room_for = max(0, JOBS_AT_ONCE - len(self._jobs)) * self._claiming
        now, timers, turns = await self._store.poll(room_for, self._cpu.free * self._claiming)
        if self._game_time.set(now):
            self._hub.after_outage()
        for job in turns:
            self._start(self._cpu.claim(job))
        for job in timers:
            kind, _, code = job.name.partition(":")
            self._start(self._tick(code) if kind == "room" else self._director.tick(code))

    async def stop(self, seconds: float) -> None:
        """Claim nothing more, and finish the jobs in hand."""
        self._claiming = False
        await self._jobs.finish(seconds)

    def _start(self, job: Work) -> None:
        async def attempt() -> None:
            # The lease runs out, and the job comes again.
            with contextlib.suppress(Unavailable, Rejected, NewerFormat, Refusal):
                await job

        self._jobs.start(attempt())

    async def _tick(self, code: str) -> None:
        await until_won(lambda: self._try_tick(code))

    async def _try_tick(self, code: str) -> bool:
        saved, now = await self._rooms.find(code), self._game_time.now()
        commit, timer = Commit(), "room:" + code
        if saved is None or saved.room.status == "over":
            commit.remove(keys.TIMERS, timer)
            commit.remove(keys.OPEN_ROOMS, code)
            commit.remove(keys.LIVE_ROOMS, code)
        elif now < (due := self._rooms.due(saved.room)):
            commit.add(keys.TIMERS, timer, due)
        else:
            # The timer stays due, and its next turn sets it for whatever the room then awaits.
            commit.add(keys.TIMERS, timer, now)
            room = time_out(saved.room, now) if saved.room.deadline else cancel(saved.room)
            return bool(await self._rooms.save(commit, saved, room))
        commit.guard(keys.ROOM + code, saved.revision if saved else ABSENT)
        return await self._store.commit(commit)
