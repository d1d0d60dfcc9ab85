"""The store of a server without Redis: fakeredis, with changed keys saved before the reply."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Sequence
from pathlib import Path
from typing import Any

from fakeredis import FakeRedis, FakeServer
from filelock import FileLock, Timeout
from redis.exceptions import RedisError

from . import keys
from .commit import Commit
from .disk import Disk
from .entries import entry_from, unix_ms
from .errors import CannotOpen, Rejected, Unavailable
from .scripts import Arg, Script

_PURGE_EVERY_MS = 3_600_000


class Embedded:
    """No call yields to the event loop, so nothing can see a write before it is on disk."""

    def __init__(self, directory: Path) -> None:
        self.name = f"the embedded store in {directory}"
        self._memory = FakeServer(version=(7,))
        self._redis: Any = FakeRedis(server=self._memory, protocol=2)
        self._redis.response_callbacks.clear()
        self._listeners: list[asyncio.Event] = []
        self._purged = 0
        self._ahead_of_disk = False
        try:
            directory.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock = FileLock(directory / "lock")
            self._lock.acquire(blocking=False)
            self._disk = Disk(directory)
            self._load()
        except Timeout:
            raise CannotOpen(
                f"another koikoi server is using {directory}; stop it, or choose another --data-dir"
            ) from None
        except (OSError, sqlite3.Error) as error:
            raise CannotOpen(f"cannot open {self.name}: {error}") from None

    async def call(self, *args: Arg) -> Any:
        try:
            if self._ahead_of_disk:
                self._load()
            return self._redis.execute_command(*args)
        except sqlite3.Error as error:
            raise Unavailable(str(error)) from None
        except RedisError as error:
            raise Rejected(str(error)) from None

    async def run(self, script: Script, *args: Arg, saving: Sequence[Commit] = ()) -> Any:
        """Run a script, then save whatever the commits in `saving` may have changed."""
        reply = await self.call("EVAL", script.source, *args)
        if touched := dict.fromkeys(each for commit in saving for each in commit.touched()):
            self._save(list(touched))
        for published in self._listeners:
            published.set()
        return reply

    async def listen(self, channel: str) -> AsyncIterator[bytes]:
        """Yield b"" once subscribed, then each message."""
        subscription = self._redis.pubsub()
        subscription.subscribe(channel)
        self._listeners.append(published := asyncio.Event())
        try:
            while True:
                published.clear()
                while message := subscription.get_message():
                    yield message["data"] if message["type"] == "message" else b""
                await published.wait()
        finally:
            self._listeners.remove(published)
            subscription.close()

    async def memory_used(self) -> float:
        return 0.0

    async def close(self) -> None:
        self._disk.database.close()
        self._lock.release()

    def _load(self) -> None:
        entries = self._disk.entries(unix_ms())
        self._redis.flushdb()
        for key, value, expires in entries:
            (self._redis.set if isinstance(value, bytes) else self._redis.zadd)(key, value)
            if expires:
                self._redis.pexpireat(key, expires)
        self._ahead_of_disk = False

    def _save(self, touched: list[tuple[str, str | None]]) -> None:
        try:
            with self._disk.database:
                if (now := unix_ms()) > self._purged + _PURGE_EVERY_MS:
                    self._disk.purge(now)
                    self._redis.keys()  # fakeredis frees an expired key only when it looks at it
                    self._purged = now
                for key, member in (*touched, (keys.TIME, None)):
                    self._save_one(key, member)
        except sqlite3.Error as error:
            # The next call goes back to what the disk holds, and the commit is tried again.
            self._ahead_of_disk = True
            raise Unavailable(str(error)) from None

    def _save_one(self, key: str, member: str | None) -> None:
        read = self._redis.execute_command
        if member is not None:
            score = read("ZSCORE", key, member)
            self._disk.put_member(key, member, None if score is None else float(score))
            return
        is_set = read("TYPE", key) == b"zset"
        value = read("ZRANGE", key, 0, -1, "WITHSCORES") if is_set else read("GET", key)
        if value:
            self._disk.put(entry_from(key, read("PTTL", key), value))
        else:
            self._disk.delete(key)
