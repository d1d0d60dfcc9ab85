"""Players of koikoi, who keep their views up to date and pick a legal move at random."""

import asyncio
from collections.abc import Callable
from typing import Any, ClassVar

import msgpack

from ..load import Room
from ..wire import BenchError, Traffic

Message = dict[str, Any]

pack = msgpack.Packer().pack


class Player:
    def __init__(self, traffic: Traffic) -> None:
        self._traffic = traffic
        self._news = asyncio.Event()
        self._reply: Message | None = None
        self.code = ""
        self.view: Message = {}
        self.on_move: Callable[[Player, float], None] = lambda player, now: None
        self.on_stored: Callable[[], None] = lambda: None

    async def connect(self, port: int) -> None:
        self._socket = await self._traffic.connect(port, "/ws", self.receive)
        # A bot does not wait between months, even on a server that keeps its pauses.
        hello = {"t": "hello", "protocol": 1, "name": "Benchmark", "bot": True}
        self.welcome = await self.ask(hello)

    async def ask(self, request: Message) -> Message:
        self._reply = None
        self._socket.send(pack(request))
        await self.until(lambda: self._reply is not None)
        assert self._reply
        return self._reply

    async def qr(self) -> None:
        self._drawn = asyncio.Event()
        self._socket.send(pack({"t": "qr", "text": "https://koikoi.example.org/r/" + self.code}))
        await self._drawn.wait()

    async def dealt(self, code: str) -> None:
        await self.until(lambda: self.code == code and self.view["status"] == "playing")

    def act(self, move: str) -> None:
        self._socket.send(pack(act(self.code, self.view["at"], move)))

    def receive(self, payload: bytes, now: float) -> None:
        message = self.decode(payload)
        kind = message["t"]
        if kind == "patch":
            self.view.update(message["set"])
            if "at" in message["set"]:
                self._traffic.patch_sizes[len(payload)] += 1
                self.on_move(self, now)
        elif kind == "error":
            raise BenchError(f"the server refused a request: {message}")
        elif kind == "snapshot":
            self.code, self.view = message["room"], message["view"]
        elif "id" in message:  # only an act has one
            self.on_stored()
        elif "rows" in message:
            self._drawn.set()
        elif kind in ("ok", "welcome"):
            self._reply = message
        self._news.set()

    def decode(self, payload: bytes) -> Message:
        message: Message = msgpack.unpackb(payload)
        return message

    async def until(self, condition: Callable[[], bool]) -> None:
        while not condition():
            self._news.clear()
            await self._news.wait()


def act(code: str, at: int, move: str) -> Message:
    return {"t": "act", "id": 1, "room": code, "at": at, "move": move}


class KoikoiRoom(Room):
    rules: ClassVar[Message] = {}
    plays_on = True  # in a new room, when the match is over

    @property
    def over(self) -> bool:
        return bool(self.players[0].view["status"] == "over")

    @property
    def month(self) -> int:
        return int(self.players[0].view["month"])

    async def connect(self) -> None:
        self.players = Player(self.traffic), Player(self.traffic)
        self.matches = 0
        self.moves_by_seat = [0, 0]
        self._awaited = 0
        for player, port in zip(self.players, self.ports, strict=True):
            player.on_move, player.on_stored = self._patched, self._arrived
            await player.connect(port)

    async def start_match(self) -> None:
        host, guest = self.players
        code = (await host.ask({"t": "create", "rules": self.rules, "opponent": "friend"}))["room"]
        await guest.ask({"t": "sit", "room": code})
        await host.dealt(code)
        await guest.dealt(code)
        self.matches += 1

    def move(self) -> None:
        seat = self.players[0].view["turn"]
        self.moves_by_seat[seat] += 1
        self._mover = self.players[seat]
        self._awaited = 3  # a patch for each player, and the reply
        self._mover.act(self.random.choice(self._mover.view["legal"]))

    def _patched(self, player: Player, now: float) -> None:
        if self._awaited:  # or else it is the first deal
            if player is not self._mover:
                self.load.heard(self, now)
            self._arrived()

    def _arrived(self) -> None:
        self._awaited -= 1
        if not self._awaited:
            self.settle(self.over and self.plays_on)


class EveryMonthRoom(KoikoiRoom):
    """No month is won at the deal, so play can be stopped at the start of any of them."""

    rules: ClassVar[Message] = {"hand_yaku": False}
