"""Threads that each hold a connection, so that the event loop never waits for the disk."""

import asyncio
import contextlib
import sqlite3
import threading
from collections.abc import Callable, Sequence
from queue import SimpleQueue
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from ..errors import Unavailable
from .faults import DAMAGED, explain

CLOSE_SECONDS = 3

S = TypeVar("S")
T = TypeVar("T")
P = ParamSpec("P")
_Work = tuple[asyncio.Future[Any], Callable[..., Any], tuple[Any, ...]]


class Threads(Generic[S]):
    """One thread for each of `states`. Work goes to whichever is free, in the order given."""

    def __init__(self, states: Sequence[S], close: Callable[[S], object]) -> None:
        self._loop = asyncio.get_running_loop()
        self._queue: SimpleQueue[_Work | None] = SimpleQueue()
        self._closed = False
        self.damage = ""  # what SQLite said, once it has found the file damaged
        self._ended = [self._loop.create_future() for _ in states]
        for state, ended in zip(states, self._ended, strict=True):
            # A daemon, so that a disk that hangs cannot keep the process from ending.
            threading.Thread(target=self._serve, args=(state, close, ended), daemon=True).start()

    def run(
        self, work: Callable[Concatenate[S, P], T], /, *args: P.args, **_: P.kwargs
    ) -> asyncio.Future[T]:
        if self._closed:
            raise Unavailable("the store was closed")
        answer: asyncio.Future[T] = self._loop.create_future()
        self._queue.put((answer, work, args))
        return answer

    async def close(self) -> None:
        self._closed = True
        for _ in self._ended:
            self._queue.put(None)
        await asyncio.wait(self._ended, timeout=CLOSE_SECONDS)

    def _serve(self, state: S, close: Callable[[S], object], ended: asyncio.Future[None]) -> None:
        with contextlib.suppress(RuntimeError):  # the loop has closed
            while job := self._queue.get():
                if not job[0].cancelled():
                    self._do(state, *job)
            self._do(state, ended, close, ())

    def _do(
        self, state: S, answer: asyncio.Future[Any], work: Callable[..., Any], args: tuple[Any, ...]
    ) -> None:
        result = None
        failure: Exception | None = None
        try:
            result = work(state, *args)
        except (sqlite3.Error, OSError) as error:
            failure = explained = explain(error)
            if explained.remedy == DAMAGED:
                self.damage = str(error)
        except Exception as error:
            failure = error
        self._loop.call_soon_threadsafe(_answer, answer, result, failure)


def _answer(answer: asyncio.Future[Any], result: object, failure: Exception | None) -> None:
    if answer.done():
        return
    if failure is None:
        answer.set_result(result)
    else:
        answer.set_exception(failure)
