"""One connection to Redis, with its calls pipelined.

redis-py finds the server and logs in. After that its streams and per-call timeouts would cost
several times what Redis does, so the socket is handed to a bare protocol around hiredis.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Any, Self, cast

import hiredis
from redis import exceptions
from redis.asyncio.connection import AbstractConnection

from ..errors import StoreError, Unavailable
from .faults import AWAY, explain
from .scripts import Arg

_pack: Callable[..., bytes] = hiredis.pack_command


class Dropped(Unavailable):
    """The connection was closed, which a new one may well put right."""


class Connection(asyncio.Protocol):
    def __init__(self, login: AbstractConnection, patience: int) -> None:
        # redis-py offers no public way to the socket. Its objects close it when they are collected.
        self._login = login
        self._transport = cast(asyncio.Transport, cast(Any, login)._writer.transport)
        self._transport.set_protocol(self)
        self._loop = asyncio.get_running_loop()
        self._reader = hiredis.Reader()
        self._asked: deque[asyncio.Future[Any]] = deque()
        self._patience, self._silent = patience, 0
        self._watch = self._loop.call_later(1, self._check)
        self.failure: StoreError | None = None
        self.on_message: Callable[[bytes], None] | None = None  # set before subscribing
        self.on_close: Callable[[StoreError], None] = lambda failure: None

    @classmethod
    async def open(cls, login: AbstractConnection, patience: int) -> Self:
        """It is given up once Redis has left a call unanswered for `patience` seconds."""
        try:
            await login.connect()  # type: ignore[no-untyped-call]
        except (exceptions.AuthenticationError, exceptions.ResponseError) as error:
            raise explain(str(error)) from None
        except (exceptions.RedisError, OSError) as error:
            raise Unavailable(str(error).rstrip("."), AWAY) from None
        return cls(login, patience)

    def call(self, args: tuple[Arg, ...]) -> asyncio.Future[Any]:
        self._transport.write(_pack(args))
        self._asked.append(answer := self._loop.create_future())
        return answer

    def close(self, failure: StoreError) -> None:
        if self.failure is None:
            self.failure = failure
            self._watch.cancel()
            self._transport.abort()
            cast(Any, self._login)._writer = None
            for answer in self._asked:
                if not answer.done():
                    answer.set_exception(type(failure)(str(failure), failure.remedy))
            self.on_close(failure)

    def data_received(self, data: bytes) -> None:
        self._silent = 0
        self._reader.feed(data)
        while self.failure is None and (reply := self._reader.gets()) is not False:
            if self.on_message and type(reply) is list and reply[0] == b"message":
                self.on_message(reply[2])
            elif type(reply) is hiredis.ReplyError:
                self._refused(explain(str(reply)))
            elif not (answer := self._asked.popleft()).done():
                answer.set_result(reply)

    def connection_lost(self, exc: Exception | None) -> None:
        self.close(Dropped("the connection was closed", AWAY))

    def _refused(self, error: StoreError) -> None:
        if isinstance(error, Unavailable) or not self._asked:
            self.close(error)  # the next connection asks Sentinel for the primary again
        elif not (answer := self._asked.popleft()).done():
            answer.set_exception(error)

    def _check(self) -> None:
        # Ticks are counted, and not time, so that a stall of this process is not blamed on Redis.
        self._silent = self._silent + 1 if self._asked else 0
        if self._silent > self._patience:
            self.close(Unavailable(f"no answer in {self._patience} seconds", AWAY))
            return
        if self.on_message and not self._asked:
            self.call((b"PING",)).cancel()  # a subscription that has died is as quiet as any
        self._watch = self._loop.call_later(1, self._check)
