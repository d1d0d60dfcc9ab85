"""Outgoing messages: encoded once, and written together."""

import asyncio
import struct
from collections import deque
from collections.abc import Callable
from typing import Any, Protocol

import msgpack
from websockets.frames import Frame, Opcode

LAZY_WRITES_AT_ONCE = 32

_pack = msgpack.Packer().pack
# The header of a final, binary, unmasked frame (RFC 6455, 5.2), for the two common lengths.
_SHORT_HEADER, _LONG_HEADER = struct.Struct("!BB").pack, struct.Struct("!BBH").pack


def encode(message: dict[str, Any]) -> bytes:
    """A message as a whole frame, which any number of connections can send as it is."""
    data = _pack(message)
    size = len(data)
    if size < 126:
        return _SHORT_HEADER(0x82, size) + data
    if size < 65536:
        return _LONG_HEADER(0x82, 126, size) + data
    return Frame(Opcode.BINARY, data).serialize(mask=False)


class Writer(Protocol):
    def flush(self) -> None: ...


class Outbox:
    """Writes each connection's frames together at the end of the loop's turn, players first."""

    def __init__(self) -> None:
        self._urgent: list[Writer] = []
        self._lazy: deque[Writer] = deque()
        self._call_soon: Callable[..., object] = asyncio.get_running_loop().call_soon

    def add(self, connection: Writer, urgent: bool) -> None:
        if not self._urgent and not self._lazy:
            self._call_soon(self._flush)
        (self._urgent if urgent else self._lazy).append(connection)

    def _flush(self) -> None:
        urgent, self._urgent = self._urgent, []
        lazy = [self._lazy.popleft() for _ in range(min(len(self._lazy), LAZY_WRITES_AT_ONCE))]
        if self._lazy:
            self._call_soon(self._flush)
        for connection in (*urgent, *lazy):
            connection.flush()
