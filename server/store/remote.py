"""A real Redis, reached directly or through Sentinel."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from typing import Any
from urllib.parse import unquote, urlsplit

import hiredis
from redis import exceptions
from redis.asyncio import ConnectionPool, Redis
from redis.asyncio.connection import AbstractConnection
from redis.asyncio.retry import Retry
from redis.asyncio.sentinel import Sentinel
from redis.backoff import NoBackoff

from .commit import Commit
from .errors import CannotOpen, Rejected, Unavailable
from .scripts import Arg, Script

CONNECTIONS = 8
TIMEOUT = 3.0
_PASSING = ("BUSY", "MISCONF", "NOREPLICAS", "MASTERDOWN")
_LOST = (exceptions.ConnectionError, exceptions.TimeoutError, exceptions.ReadOnlyError, OSError)
_pack: Callable[..., bytes] = hiredis.pack_command


class Remote:
    def __init__(self, url: str, timeout: float = TIMEOUT) -> None:
        try:
            parts = urlsplit(url)
            self.name = f"Redis at {parts.netloc.rpartition('@')[2] or parts.path}"
            self._new_connection: Callable[[], AbstractConnection] = _pool(
                url, timeout
            ).make_connection
        except ValueError:
            # The URL may hold a password, so it is not repeated.
            raise CannotOpen(
                "the Redis URL must look like redis://HOST:PORT, rediss://HOST:PORT, "
                "unix://PATH or redis+sentinel://HOST:PORT,HOST:PORT/NAME"
            ) from None
        # redis-py's pool and command layer cost several times what Redis does, so they are
        # bypassed: a few plain connections are lent out in turn.
        self._idle: list[AbstractConnection] = []
        self._turns = asyncio.Semaphore(CONNECTIONS)

    async def call(self, *args: Arg) -> Any:
        async with self._turns:
            connection = self._idle.pop() if self._idle else self._new_connection()
            try:
                if not connection.is_connected:
                    # Sending would connect too, but without asking Sentinel for the primary.
                    await connection.connect()  # type: ignore[no-untyped-call]
                await connection.send_packed_command([_pack(args)], False)
                return await connection.read_response()
            except _LOST as error:
                for stale in (connection, *self._idle):
                    await stale.disconnect(nowait=True)
                raise Unavailable(str(error)) from None
            except exceptions.NoScriptError:
                raise
            except exceptions.RedisError as error:
                passing = str(error).startswith(_PASSING)
                raise (Unavailable if passing else Rejected)(str(error)) from None
            finally:
                self._idle.append(connection)

    async def run(self, script: Script, *args: Arg, saving: Sequence[Commit] = ()) -> Any:
        """Run a script. Redis saves by itself, so `saving` is of no use here."""
        try:
            return await self.call(b"EVALSHA", script.sha, *args)
        except exceptions.NoScriptError:
            return await self.call(b"EVAL", script.source, *args)

    async def listen(self, channel: str) -> AsyncIterator[bytes]:
        """Yield b"" once subscribed, then each message, until the connection is lost."""
        connection = self._new_connection()
        try:
            await connection.connect()  # type: ignore[no-untyped-call]
            await connection.send_command("SUBSCRIBE", channel)
            pinged = False
            while True:
                reply = await connection.read_response(timeout=TIMEOUT)
                if reply is None and pinged:
                    raise Unavailable("the subscription went silent")
                if pinged := reply is None:
                    await connection.send_command("PING")
                elif reply[0] != b"pong":
                    yield reply[2] if reply[0] == b"message" else b""
        except (exceptions.RedisError, OSError) as error:
            raise Unavailable(str(error)) from None
        finally:
            await connection.disconnect(nowait=True)

    async def memory_used(self) -> float:
        """The share of `maxmemory` in use; 0 when there is no such limit."""
        lines = (await self.call("INFO", "memory")).decode().splitlines()
        info = dict(line.split(":", 1) for line in lines if ":" in line)
        limit = int(info.get("maxmemory", 0))
        return int(info["used_memory"]) / limit if limit else 0.0

    async def close(self) -> None:
        for connection in self._idle:
            await connection.disconnect(nowait=True)


def _pool(url: str, timeout: float) -> ConnectionPool:
    # Retries are off: whether a call may be repeated is for the store to decide.
    options: dict[str, Any] = {
        "socket_timeout": timeout,
        "socket_connect_timeout": TIMEOUT,
        "retry": Retry(NoBackoff(), 0),
        "protocol": 2,
    }
    parts = urlsplit(url)
    if parts.scheme != "redis+sentinel":
        return ConnectionPool.from_url(url, **options)
    name, _, database = parts.path.strip("/").partition("/")
    if not name:
        raise ValueError("no service name")
    addresses = [urlsplit(f"//{each}") for each in parts.netloc.rpartition("@")[2].split(",")]
    sentinel = Sentinel(
        [(address.hostname or "localhost", address.port or 26379) for address in addresses],
        sentinel_kwargs=options | {"socket_timeout": 0.5, "socket_connect_timeout": 0.5},
    )
    primary: Redis = sentinel.master_for(
        name,
        db=int(database or 0),
        username=unquote(parts.username or "") or None,
        password=unquote(parts.password or "") or None,
        **options,
    )
    return primary.connection_pool
