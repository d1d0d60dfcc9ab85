"""One socket: requests matched to their replies, and everything else passed on."""

import asyncio
import contextlib
from collections.abc import Callable
from itertools import count
from typing import Any

import msgpack
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

Message = dict[str, Any]


class Refused(Exception):
    """The server answered with an `error`, and changed nothing.

    `reason` is a stable key for the cause, and `params` its details.
    """

    def __init__(
        self, code: str, message: str, reason: str = "", params: Message | None = None
    ) -> None:
        super().__init__(f"{code}: {message}")
        self.code, self.message, self.reason, self.params = code, message, reason, params or {}


class Link:
    def __init__(self, socket: ClientConnection, receive: Callable[[Message], None]) -> None:
        self._socket, self._receive = socket, receive
        self._ids = count(1)
        self._replies: dict[int, asyncio.Future[Message]] = {}
        self.reader = asyncio.create_task(self._read())

    async def request(self, kind: str, fields: Message) -> Message:
        """Raises `ConnectionError` if the socket closes first; the request may have been done."""
        if self.reader.done():
            raise ConnectionError("the connection was lost")
        number = next(self._ids)
        frame = msgpack.packb({**fields, "t": kind, "id": number})
        pending = self._replies[number] = asyncio.Future[Message]()
        try:
            with contextlib.suppress(ConnectionClosed):  # the reader fails `pending`
                await self._socket.send(frame)
            reply = await pending
        finally:
            del self._replies[number]
        if reply["t"] == "error":
            raise Refused(
                reply["code"], reply["message"], reply.get("reason", ""), reply.get("params")
            )
        return reply

    @property
    def blamed(self) -> bool:
        """Whether the server closed the socket over a message, which would only do so again."""
        return self._socket.close_code in (CloseCode.MESSAGE_TOO_BIG, CloseCode.INTERNAL_ERROR)

    async def close(self) -> None:
        await self._socket.close()
        await self.reader

    async def _read(self) -> None:
        try:
            with contextlib.suppress(ConnectionClosed):
                while True:
                    message = msgpack.unpackb(await self._socket.recv(decode=False))
                    self._receive(message)
                    pending = self._replies.get(message.get("id"))
                    if pending and not pending.done():
                        pending.set_result(message)
        finally:
            for pending in self._replies.values():
                if not pending.done():
                    cause = self._socket.close_reason or "the connection was lost"
                    pending.set_exception(ConnectionError(cause))
