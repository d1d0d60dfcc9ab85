"""One process's handle on the store. Every lasting write goes through `commit`."""

import contextlib
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, TypeVar

from . import keys, scripts
from .commit import Commit
from .committer import Committer
from .documents import FORMAT, Document, check_format, revision_of
from .errors import CannotOpen, Rejected, Unavailable
from .remote import Remote

if TYPE_CHECKING:
    from .embedded import Embedded

Backend: TypeAlias = "Remote | Embedded"
D = TypeVar("D", bound=Document)

LEASE_MS = 5000  # a job comes due again this long after it was claimed, unless it was done
ALIVE_MS = 4000  # a process that has not polled for this long is taken for dead


class Job(NamedTuple):
    name: str
    due: int


class Store:
    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.process = secrets.token_hex(4)
        self.hear: Callable[[bytes], None] = lambda message: None  # what own commits tell
        self._committer = Committer(backend, self.process, lambda message: self.hear(message))
        self.commit = self._committer.submit

    async def ping(self) -> None:
        await _twice(self.backend.call, "PING")

    async def get(self, key: str) -> bytes | None:
        value: bytes | None = await _twice(self.backend.call, b"GET", key)
        return value

    async def get_many(self, names: Sequence[str]) -> list[bytes | None]:
        return await _twice(self.backend.call, b"MGET", *names) if names else []

    async def load(self, model: type[D], key: str) -> tuple[D | None, bytes]:
        """A document, if it exists, and the revision with which to guard a change of it."""
        value = await self.get(key)
        return model.decode(value) if value else None, revision_of(value)

    async def members(self, index: str) -> list[str]:
        return [name.decode() for name in await _twice(self.backend.call, "ZRANGE", index, 0, -1)]

    async def range(self, index: str, count: int, offset: int = 0) -> list[str]:
        """A page of a sorted set, highest first."""
        page = await _twice(self.backend.call, "ZREVRANGE", index, offset, offset + count - 1)
        return [name.decode() for name in page]

    async def size(self, index: str) -> int:
        return int(await _twice(self.backend.call, "ZCARD", index))

    def listen(self) -> AsyncIterator[bytes]:
        """Yield b"" once subscribed, then what other processes tell, until the link is lost."""
        return self.backend.listen(keys.INBOX + self.process)

    async def memory_used(self) -> float:
        """The share of the store's capacity that is in use."""
        return await self.backend.memory_used()

    async def listed(
        self, index: str, prefix: str, count: int, offset: int = 0
    ) -> dict[str, bytes]:
        """A page of a sorted set, highest first, with each member's document, or b"" if gone."""
        last = offset + count - 1
        flat = await _twice(self.backend.run, scripts.LISTED, 1, index, prefix, offset, last)
        return {name.decode(): value for name, value in zip(flat[::2], flat[1::2], strict=True)}

    async def count_use(self, key: str, seconds: int) -> int:
        return int(await _twice(self.backend.run, scripts.COUNT, 1, key, seconds))

    async def poll(self, timers: int, thinking: int) -> tuple[int, list[Job], list[Job]]:
        """The game time, and up to so many due jobs from each queue, leased to this process."""
        now, *queues = await self.backend.run(
            scripts.POLL,
            *(4, keys.TIME, keys.PROCESSES, keys.TIMERS, keys.THINKING),
            *(self.process, LEASE_MS, ALIVE_MS, timers, thinking),
        )
        first, second = (
            [Job(flat[at].decode(), int(float(flat[at + 1]))) for at in range(0, len(flat), 2)]
            for flat in queues
        )
        return now, first, second

    async def attend(self, rooms: Sequence[tuple[str, int | None]]) -> list[tuple[bytes, int]]:
        """Give this process's attendance in each room (None to only look); see attend.lua."""
        args: list[scripts.Arg] = [self.process, keys.HERE, keys.ROOM, keys.INBOX]
        for code, attendance in rooms:
            args += (code, b"" if attendance is None else attendance)
        flat = await _twice(self.backend.run, scripts.ATTEND, 1, keys.PROCESSES, *args)
        return list(zip(flat[::2], flat[1::2], strict=True))

    async def close(self) -> None:
        self._committer.stop()
        with contextlib.suppress(Unavailable, Rejected):
            await self.backend.call("DEL", keys.RECEIPT + self.process, keys.METRICS + self.process)
        await self.backend.close()


async def open_store(redis_url: str | None, directory: Path) -> Store:
    """Redis if there is a URL; otherwise the embedded store in `directory`."""
    backend: Backend
    if redis_url:
        backend = Remote(redis_url)
    else:
        from .embedded import Embedded  # slow to import, and of no use beside a real Redis

        backend = Embedded(directory)
    store = Store(backend)
    try:
        await _settle_format(store)
    except BaseException:
        await backend.close()
        raise
    return store


async def _settle_format(store: Store) -> None:
    try:
        found = await store.backend.call("GET", keys.FORMAT)
        check_format(store.backend.name, found)
        if found is None:
            commit = Commit()
            commit.put(keys.FORMAT, str(FORMAT).encode(), None)
            await store.commit(commit)
    except (Unavailable, Rejected) as error:
        raise CannotOpen(f"cannot reach {store.backend.name}: {error}") from None


async def _twice(call: Callable[..., Awaitable[Any]], *args: object) -> Any:
    """A connection that died while idle fails once, so a repeatable call gets a second try."""
    try:
        return await call(*args)
    except Unavailable:
        return await call(*args)
