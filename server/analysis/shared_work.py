"""Work that several may ask for at once. It is done once, and dropped when the last has left."""

import asyncio
from collections import Counter
from collections.abc import Callable, Coroutine
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class SharedWork(Generic[T]):
    def __init__(self) -> None:
        self._tasks: dict[str, asyncio.Task[T]] = {}
        self._waiting: Counter[str] = Counter()

    async def join(self, name: str, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        if name not in self._tasks:
            self._tasks[name] = asyncio.create_task(work())
        self._waiting[name] += 1
        try:
            return await asyncio.shield(self._tasks[name])
        finally:
            self._waiting[name] -= 1
            if not self._waiting[name]:
                del self._waiting[name]
                self._tasks.pop(name).cancel()
