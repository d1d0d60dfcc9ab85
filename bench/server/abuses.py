"""What one visitor can do to the benchmark's own server. Most go on until they are cancelled."""

import asyncio
import contextlib
import json
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

import msgpack
from websockets.asyncio.client import ClientConnection, connect

from koikoi.server.codes import new_code

PIECE_BYTES = 4000
PAUSE_SECONDS = 0.004  # between a socket's requests: any faster is a flood, and is cut off

Message = dict[str, Any]


class Visit(NamedTuple):
    url: str
    address: str
    tokens: dict[str, str]  # of a player with 2,000 matches, and of one with 1,800 rooms
    rooms: list[str]  # finished


class Visitor:
    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        self.answers = Counter[str]()
        self.sockets: list[ClientConnection] = []

    async def dial(self, who: str | None = None) -> ClientConnection:
        headers = {"X-Forwarded-For": self.visit.address}
        socket = await connect(self.visit.url, additional_headers=headers, max_size=None)
        self.sockets.append(socket)
        token = who and self.visit.tokens[who]
        await socket.send(msgpack.packb({"t": "hello", "protocol": 1, "token": token}))
        await socket.recv()
        return socket

    async def ask(self, socket: ClientConnection, kind: str, **fields: object) -> Message:
        await socket.send(msgpack.packb({"t": kind, "id": 1, **fields}))
        self.answers["unanswered"] += 1
        while "id" not in (reply := msgpack.unpackb(await socket.recv(decode=False))):
            pass
        self.answers["unanswered"] -= 1
        self.answers[reply.get("code", "ok")] += 1
        await asyncio.sleep(PAUSE_SECONDS)
        return dict(reply)

    async def on_sockets(
        self,
        count: int,
        step: Callable[[ClientConnection], Awaitable[object]],
        who: str | None = None,
    ) -> None:
        async def repeat() -> None:
            socket = await self.dial(who)
            while True:
                await step(socket)

        await asyncio.gather(*(repeat() for _ in range(count)))


Abuse = Callable[[Visitor], Awaitable[None]]


async def combining_marks(visitor: Visitor) -> None:
    cards = [f"{month}{letter}" for letter in "abcd" for month in range(1, 13)]
    first, second, table = (" ".join(cards[at : at + 8]) for at in (0, 8, 16))
    deal = {"dealer": 0, "hands": [first, second], "table": table, "deck": " ".join(cards[24:])}
    month = deal | {"moves": "a" + "\u0301\u0316" * 250_000}
    record = json.dumps({"format": 1, "months": [month]}, ensure_ascii=False).encode()

    async def upload(socket: ClientConnection) -> None:
        for start in range(0, len(record), PIECE_BYTES):
            end = start + PIECE_BYTES
            await visitor.ask(socket, "upload", data=record[start:end], more=end < len(record))

    await visitor.on_sockets(1, upload)


async def exports(visitor: Visitor) -> None:
    await visitor.on_sockets(1, lambda socket: visitor.ask(socket, "export"), "veteran")


async def refused_forgets(visitor: Visitor) -> None:
    await visitor.on_sockets(4, lambda socket: visitor.ask(socket, "forget"), "hoarder")


async def unfinished_uploads(visitor: Visitor) -> None:
    await visitor.on_sockets(
        32, lambda socket: _slowly(visitor.ask(socket, "upload", data=bytes(4000), more=True))
    )


async def deserted_rooms(visitor: Visitor) -> None:
    for _ in range(100):
        async with await visitor.dial() as socket:
            await visitor.ask(socket, "create", public=True)


async def lobbies(visitor: Visitor) -> None:
    await visitor.on_sockets(1, lambda socket: visitor.ask(socket, "lobby"))


async def guessed_codes(visitor: Visitor) -> None:
    await visitor.on_sockets(4, lambda socket: visitor.ask(socket, "peek", room=new_code()))


async def renames(visitor: Visitor) -> None:
    await visitor.on_sockets(4, lambda socket: visitor.ask(socket, "rename", name=new_code()))


async def reviews(visitor: Visitor) -> None:
    async def review(socket: ClientConnection) -> None:
        room = visitor.visit.rooms.pop()
        for month in range(1, 13):
            await visitor.ask(socket, "review", room=room, month=month)

    await visitor.on_sockets(30, review, "veteran")


async def deserted_tournaments(visitor: Visitor) -> None:
    async def start(organiser: ClientConnection, other: ClientConnection) -> None:
        plan = {"name": "Nobody comes", "system": "swiss", "wait": 1800}
        if code := (await visitor.ask(organiser, "organise", **plan)).get("tournament"):
            for socket, kind in ((organiser, "enter"), (other, "enter"), (organiser, "start")):
                await visitor.ask(socket, kind, tournament=code)

    for _ in range(400):
        async with await visitor.dial() as organiser, await visitor.dial() as other:
            await start(organiser, other)


async def _slowly(request: Awaitable[object]) -> None:
    await request
    await asyncio.sleep(0.05)


ABUSES: dict[str, Abuse] = {
    "uploads of half a million combining marks": combining_marks,
    "refused deletions of a player with 1,800 rooms": refused_forgets,
    "32 unfinished uploads": unfinished_uploads,
    "guessed codes": guessed_codes,
    "renames": renames,
    "exports of 2,000 matches": exports,
    "30 reviews of 12 months": reviews,
}
# These are done to the end first, and the visitor then keeps asking for the lobby.
LEFT_BEHIND: dict[str, Abuse] = {
    "100 deserted listed rooms": deserted_rooms,
    "400 deserted tournaments": deserted_tournaments,
}


def do(abuse: Abuse, visit: Visit, seconds: float) -> Counter[str]:
    """Runs in a process of its own. Returns how the server answered."""

    async def run() -> Counter[str]:
        visitor = Visitor(visit)
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(abuse(visitor), seconds)
        for socket in visitor.sockets:
            socket.transport.abort()
        return +visitor.answers

    return asyncio.run(run())
