"""A process's background tasks: kept alive, logged when they fail, and ended together."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any

log = logging.getLogger(__name__)

Work = Coroutine[Any, Any, None]


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def __len__(self) -> int:
        return len(self._running)

    def start(self, work: Work) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)
        return task

    def keep_running(self, loop: Callable[[], Work]) -> None:
        """Run an endless loop, and start it again if a bug ends it."""

        async def supervise() -> None:
            while True:
                try:
                    await loop()
                except Exception:
                    log.exception("a background loop failed")
                await asyncio.sleep(0.5)

        self.start(supervise())

    async def finish(self, seconds: float) -> None:
        """Wait so long for the tasks to end, then cancel them."""
        if self._running and seconds:
            await asyncio.wait(self._running, timeout=seconds)
        # Once is not enough: on Python 3.11, a cancellation that meets the end of a write to Redis
        # is swallowed by `asyncio.wait_for`, and an endless loop would go on.
        while self._running:
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running, timeout=0.05)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("a task failed", exc_info=error)
