"""Processes that do slow work off the event loop, at a lower priority than the server."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar

from ..refusal import Refusal
from ..settings import Settings

T = TypeVar("T")


class Pool:
    def __init__(self, size: int, max_waiting: int, prepare: Callable[[], object] | None = None):
        self._size, self._max_waiting, self._prepare = size, max_waiting, prepare
        self._executor: ProcessPoolExecutor | None = None
        self._jobs = 0

    @property
    def free(self) -> int:
        return max(0, self._size - self._jobs)

    async def run(self, asker: str, work: Callable[..., T], *args: object) -> T:
        """`asker` names whose job it is: an address, or for the CPU's turns a room."""
        if self._jobs >= self._size + self._max_waiting:
            raise Refusal(
                "busy",
                "server.thinking",
                "the server has too much to think about; try again shortly",
            )
        self._executor = executor = self._executor or ProcessPoolExecutor(
            self._size, multiprocessing.get_context("spawn"), _start, (self._prepare,)
        )
        self._jobs += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(executor, work, *args)
        except BrokenExecutor:
            if self._executor is executor:
                self._executor = None  # it has shut itself down
            raise Refusal(
                "busy", "server.worker-died", "a worker process died; try again"
            ) from None
        finally:
            self._jobs -= 1

    def close(self) -> None:
        """Blocks until the job in hand is done, so it is only for a process that is stopping."""
        if self._executor:
            self._executor.shutdown(cancel_futures=True)
            self._executor = None


class Pools:
    """One for each kind of work, so that no kind waits behind a slower one."""

    def __init__(self, settings: Settings, warm_up: Callable[[], object]) -> None:
        self.turns = Pool(settings.thinkers, 0, warm_up)
        self.hints = Pool(1, 4, warm_up)
        self.quick = Pool(1, 32)  # replays, uploads, exports and QR codes
        self.reviews = Pool(1, 48)

    def close(self) -> None:
        for pool in (self.turns, self.hints, self.quick, self.reviews):
            pool.close()


def when_parent_dies(action: Callable[[], object]) -> None:
    """A parent that is killed outright cannot stop its children, so they watch it."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            action()

    threading.Thread(target=watch, daemon=True).start()


def _start(prepare: Callable[[], object] | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    when_parent_dies(lambda: os._exit(1))
    if hasattr(os, "nice"):
        os.nice(10)
    try:
        if prepare:
            prepare()
    except Exception:  # only some jobs need it, and they will fail by themselves
        logging.getLogger(__name__).exception("a worker could not warm up")
