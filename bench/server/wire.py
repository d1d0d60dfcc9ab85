"""A WebSocket client that does little enough to keep the load generator out of the figures."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import cast

from websockets.speedups import apply_mask

TEXT, BINARY, CLOSE, PING, PONG = 0x81, 0x82, 0x88, 0x89, 0x8A  # with the "final" bit
MASK = b"\x6b\x6f\x69\x21"  # not zero, which a server could skip unmasking
HANDSHAKE = (
    "GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nUpgrade: websocket\r\n"
    "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: a29pa29pIGJlbmNobWFyaw==\r\n\r\n"
)

Receiver = Callable[[bytes, float], None]  # a message, and the time that it arrived


class BenchError(Exception):
    """A refusal, a stall or a lost connection: the figures would be wrong."""


@dataclass
class Traffic:
    """All the sockets to one contender."""

    fail: Callable[[Exception], None]
    sockets: list["Socket"] = field(default_factory=list)
    total_bytes: int = 0  # both ways
    patch_sizes: Counter[int] = field(default_factory=Counter)

    async def connect(self, port: int, path: str, receive: Receiver) -> "Socket":
        socket = Socket(self, receive)
        self.sockets.append(socket)
        await asyncio.get_running_loop().create_connection(lambda: socket, "127.0.0.1", port)
        socket.write(HANDSHAKE.format(path=path, port=port).encode())
        await socket.upgraded.wait()
        return socket

    def close(self) -> None:
        while self.sockets:
            self.sockets.pop().close()


class Socket(asyncio.Protocol):
    def __init__(self, traffic: Traffic, receive: Receiver) -> None:
        self._traffic, self._receive = traffic, receive
        self._transport: asyncio.Transport | None = None
        self._unread = b""
        self.upgraded = asyncio.Event()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def connection_lost(self, error: Exception | None) -> None:
        if self._transport:
            self._traffic.fail(BenchError(f"the server dropped a connection ({error})"))

    def data_received(self, data: bytes) -> None:
        now = time.monotonic()
        self._traffic.total_bytes += len(data)
        data = self._unread + data
        try:
            if not self.upgraded.is_set():
                data = self._read_handshake(data)
            self._unread = self._read_frames(data, now) if self.upgraded.is_set() else data
        except Exception as error:
            self._traffic.fail(error)

    def send(self, payload: bytes, kind: int = BINARY) -> None:
        size = len(payload)
        head = (kind, 0x80 | size) if size < 126 else (kind, 0xFE, size >> 8, size & 0xFF)
        self.write(bytes(head) + MASK + apply_mask(payload, MASK))

    def write(self, data: bytes) -> None:
        if self._transport:
            self._traffic.total_bytes += len(data)
            self._transport.write(data)

    def close(self) -> None:
        transport, self._transport = self._transport, None
        if transport:
            transport.abort()

    def _read_handshake(self, data: bytes) -> bytes:
        head, ended, rest = data.partition(b"\r\n\r\n")
        if not ended:
            return data
        if not head.startswith(b"HTTP/1.1 101"):
            raise BenchError(f"the server refused a socket: {head.splitlines()[0]!r}")
        self.upgraded.set()
        return rest

    def _read_frames(self, data: bytes, now: float) -> bytes:
        """Returns what is left of an unfinished frame."""
        at = 0
        while len(data) - at >= 2:
            kind, size, start = data[at], data[at + 1], at + 2
            if size >= 126:
                start += 2 if size == 126 else 8
                size = int.from_bytes(data[at + 2 : start])
            if start + size > len(data):
                break
            at = start + size
            if kind in (BINARY, TEXT):
                self._receive(data[start:at], now)
            elif kind == PING:
                self.send(data[start:at], PONG)
            else:
                what = "closed a socket" if kind == CLOSE else f"sent a frame of kind {kind:#x}"
                raise BenchError(f"the server {what}: {data[start:at]!r}")
        return data[at:]
