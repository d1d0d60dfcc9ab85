"""Comparing what this process holds with the store: soon after a hint, and all of it in turn.

A message between processes may be lost, so it is only ever a hint.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from itertools import islice

from ..store.errors import Rejected, Unavailable

AT_ONCE = 50

Batch = dict[str, bool]  # each name, to whether it is only its regular turn


class Checks:
    def __init__(
        self,
        check: Callable[[Batch], Awaitable[None]],
        everything: Callable[[], Iterable[str]],
        sweep_seconds: float,
    ) -> None:
        self._check, self._everything, self._sweep_seconds = check, everything, sweep_seconds
        self._due: Batch = {}
        self._wake = asyncio.Event()

    def soon(self, name: str) -> None:
        self._due[name] = False
        self._wake.set()

    async def sweep(self) -> None:
        while True:
            names = list(self._everything())
            starts = range(0, len(names) or 1, AT_ONCE)
            for start in starts:
                await asyncio.sleep(self._sweep_seconds / len(starts))
                for name in names[start : start + AT_ONCE]:
                    self._due.setdefault(name, True)
                self._wake.set()

    async def run(self) -> None:
        while True:
            while self._due:
                batch = {name: self._due.pop(name) for name in list(islice(self._due, AT_ONCE))}
                try:
                    await self._check(batch)
                except (Unavailable, Rejected):
                    self._due = batch | self._due
                    await asyncio.sleep(0.1)
            self._wake.clear()
            await self._wake.wait()
