"""Players of Colyseus, who reserve a seat over HTTP and then speak its binary protocol."""

import asyncio
import json
from functools import partial
from urllib.request import Request, urlopen

from ..load import Room
from ..wire import BenchError
from .koikoi import pack

JOIN_ROOM, ROOM_DATA, ROOM_STATE, ROOM_STATE_PATCH = 10, 13, 14, 15
PLAY = bytes([ROOM_DATA]) + pack("play")


def _reserve(port: int, path: str) -> dict[str, str]:
    url = f"http://127.0.0.1:{port}/matchmake/{path}"
    with urlopen(Request(url, b"{}", {"Content-Type": "application/json"}), timeout=30) as reply:
        seat: dict[str, str] = json.load(reply)
    return seat


class ColyseusRoom(Room):
    async def connect(self) -> None:
        self._joined = asyncio.Semaphore(0)
        self._sockets = []
        self._awaited = 0
        way_in = "create/cards"
        for seat, port in enumerate(self.ports):
            place = await asyncio.to_thread(_reserve, port, way_in)
            path = "/{processId}/{roomId}?sessionId={sessionId}".format_map(place)
            receive = partial(self._receive, seat)
            self._sockets.append(await self.traffic.connect(port, path, receive))
            await self._joined.acquire()
            self._sockets[seat].send(bytes([JOIN_ROOM]))
            await self._joined.acquire()  # the whole state
            way_in = f"joinById/{place['roomId']}"

    async def start_match(self) -> None:
        """The room deals the next match by itself."""

    def move(self) -> None:
        self._awaited = 2
        move = {"at": self.moves, "pick": self.random.randrange(840)}
        self._sockets[self.moves % 2].send(PLAY + pack(move))

    def _receive(self, seat: int, payload: bytes, now: float) -> None:
        if payload[0] in (JOIN_ROOM, ROOM_STATE):
            self._joined.release()
            return
        if payload[0] != ROOM_STATE_PATCH or not self._awaited:
            raise BenchError(f"Colyseus sent something unexpected: {payload[:200]!r}")
        self.traffic.patch_sizes[len(payload)] += 1
        if seat != self.moves % 2:
            self.load.heard(self, now)
        self._awaited -= 1
        if not self._awaited:
            self.settle(new_match=False)
