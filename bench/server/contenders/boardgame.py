"""Players of boardgame.io, who speak socket.io over a plain WebSocket."""

import asyncio
import json
from functools import partial

from ..load import MATCH_MOVES, Room
from ..wire import TEXT, BenchError

PATH = "/socket.io/?EIO=4&transport=websocket"
JOIN, EVENT = b"40/cards,", b"42/cards,"  # socket.io's packet types, and the game's namespace


class BoardgameRoom(Room):
    async def connect(self) -> None:
        self._answers = asyncio.Semaphore(0)
        self._sockets = []
        for seat, port in enumerate(self.ports):
            receive = partial(self._receive, seat)
            self._sockets.append(await self.traffic.connect(port, PATH, receive))
            await self._answers.acquire()  # the transport is open
            self._sockets[seat].send(JOIN, TEXT)
            await self._answers.acquire()

    async def start_match(self) -> None:
        self._code, self._state = f"{self.random.getrandbits(40):010x}", 0
        for seat in (0, 1):
            self._emit(seat, "sync", self._code, str(seat), None, 2)
            await self._answers.acquire()

    def move(self) -> None:
        seat, self._awaited = self._state % 2, 2
        play = {"type": "play", "args": [self.random.randrange(840)], "playerID": str(seat)}
        action = {"type": "MAKE_MOVE", "payload": play}
        self._emit(seat, "update", action, self._state, self._code, str(seat))

    def _emit(self, seat: int, *event: object) -> None:
        self._sockets[seat].send(EVENT + json.dumps(event, separators=(",", ":")).encode(), TEXT)

    def _receive(self, seat: int, payload: bytes, now: float) -> None:
        if payload.startswith((b'["update"', b'["patch"'), len(EVENT)):
            self._updated(seat, payload, now)
        elif payload == b"2":  # a ping
            self._sockets[seat].send(b"3", TEXT)
        elif payload.startswith((b"0", JOIN, EVENT + b'["sync"')):
            self._answers.release()
        elif not payload.startswith(EVENT + b'["matchData"'):
            raise BenchError(f"boardgame.io sent something unexpected: {payload[:200]!r}")

    def _updated(self, seat: int, payload: bytes, now: float) -> None:
        old, new = self._state, self._state + 1
        # A move that boardgame.io refuses is still answered, with the old state's number.
        if b'"_stateID":%d' % new not in payload and b'",%d,%d,[' % (old, new) not in payload:
            raise BenchError(f"boardgame.io did not make a move: {payload[:200]!r}")
        self.traffic.patch_sizes[len(payload)] += 1
        if seat != old % 2:
            self.load.heard(self, now)
        self._awaited -= 1
        if not self._awaited:
            self._state = new
            self.settle(new_match=new == MATCH_MOVES)
