"""The lobby and tournament pages, kept live by reading the store while somebody looks at them."""

import asyncio
import contextlib
import time
from dataclasses import asdict, dataclass
from functools import lru_cache

from koikoi.engine.fields import Fields

from ..hub import Hub
from ..store import keys
from ..store.documents import revision_of
from ..store.errors import NewerFormat, Rejected, Unavailable
from ..store.store import Store
from ..stored_room import StoredRoom
from ..views import room_card
from ..web.connection import Connection
from ..web.outbox import encode
from .standings import standings
from .tournament import Tournament

TOURNAMENT_SECONDS = 0.4
LOBBY_SECONDS = 1.0
LISTED = 30
OPEN_ROOMS_CONSIDERED = 100  # those whose host is away are not shown

_PublicRooms = dict[str, dict[str, StoredRoom]]


@dataclass(slots=True)
class _Follower:
    player: str
    tournament: str | None  # None for the lobby
    sent: int = 0  # the hash of the last frame
    revision: bytes = b""  # of the tournament when it was last looked at for them


class Feeds:
    def __init__(self, store: Store, hub: Hub) -> None:
        self._store, self._hub = store, hub
        self._followers: dict[Connection, _Follower] = {}

    async def lobby_for(self, player: str) -> Fields:
        return await self._lobby(player, await self._public_rooms())

    def follow(self, viewer: Connection, player: str, first: Fields) -> None:
        """Start a feed with its first message."""
        self._followers[viewer] = follower = _Follower(player, first.get("tournament"))
        self._send(viewer, follower, first)

    def unfollow(self, viewer: Connection) -> None:
        self._followers.pop(viewer, None)

    def catch_up(self, viewer: Connection) -> None:
        if follower := self._followers.get(viewer):
            follower.sent, follower.revision = 0, b""

    async def run_lobby(self) -> None:
        while True:
            started = time.monotonic()
            with contextlib.suppress(Unavailable, Rejected, NewerFormat):
                if followers := [(v, f) for v, f in self._followers.items() if not f.tournament]:
                    public = await self._public_rooms()
                    for viewer, follower in followers:
                        self._send(viewer, follower, await self._lobby(follower.player, public))
                        await asyncio.sleep(0)
            # A crowded lobby updates less often, rather than take time from the tables.
            await asyncio.sleep(min(10, max(LOBBY_SECONDS, 5 * (time.monotonic() - started))))

    async def run_tournaments(self) -> None:
        while True:
            await asyncio.sleep(TOURNAMENT_SECONDS)
            with contextlib.suppress(Unavailable, Rejected, NewerFormat):
                followers = [(v, f) for v, f in self._followers.items() if f.tournament]
                codes = list({follower.tournament or "" for _, follower in followers})
                values = await self._store.get_many([keys.TOURNAMENT + code for code in codes])
                latest = dict(zip(codes, values, strict=True))
                for viewer, follower in followers:
                    code = follower.tournament or ""
                    value = latest[code]
                    if value and revision_of(value) != follower.revision:
                        follower.revision = revision_of(value)
                        self._send(
                            viewer, follower, tournament_message(code, value, follower.player)
                        )
                        await asyncio.sleep(0)

    def _send(self, viewer: Connection, follower: _Follower, message: Fields) -> None:
        frame = encode(message)
        if self._followers.get(viewer) is follower and hash(frame) != follower.sent:
            follower.sent = hash(frame)
            viewer.send_news(frame, urgent=False)

    async def _public_rooms(self) -> _PublicRooms:
        waiting = await self._rooms(keys.OPEN_ROOMS, OPEN_ROOMS_CONSIDERED)
        elsewhere = await self._hub.elsewhere(list(waiting)) if waiting else []
        hosted = [
            code
            for code, attendance in zip(waiting, elsewhere, strict=True)
            if self._hub.presence(code, attendance).seats[0]
        ]
        live = await self._rooms(keys.LIVE_ROOMS, LISTED)
        return {"open": {code: waiting[code] for code in hosted[:LISTED]}, "live": live}

    async def _lobby(self, player: str, public: _PublicRooms) -> Fields:
        lists = {"yours": await self._rooms(keys.PLAYING + player, LISTED), **public}
        message: Fields = {"t": "lobby"}
        for name, rooms in lists.items():
            message[name] = [room_card(code, room, player) for code, room in rooms.items()]
        entered = await self._store.listed(keys.ENTERED + player, keys.TOURNAMENT, 10)
        events = {code: _opened(value)[0] for code, value in entered.items() if value}
        message["tournaments"] = [
            {"tournament": code, "name": event.name, "status": event.status}
            for code, event in events.items()
            if player == event.organiser or any(each.player == player for each in event.entrants)
        ]
        return message

    async def _rooms(self, index: str, count: int) -> dict[str, StoredRoom]:
        listed = await self._store.listed(index, keys.ROOM, count)
        return {code: StoredRoom.decode(value) for code, value in listed.items() if value}


def tournament_message(code: str, value: bytes, player: str) -> Fields:
    event, public = _opened(value)
    own = {
        "organiser": player == event.organiser,
        "entered": player in event.active,
        "may_return": event.may_return(player),
        "your_room": next((each.room for each in event.unfinished if player in each.players), None),
    }
    return {"t": "tournament", "tournament": code, "view": public | own}


@lru_cache(maxsize=32)
def _opened(value: bytes) -> tuple[Tournament, Fields]:
    """A stored tournament and its public view, worked out once for all who follow it."""
    event = Tournament.decode(value)
    shown = {"name", "system", "rules", "clock", "wait", "status", "rounds", "pairings"}
    table = [asdict(row) for row in standings(event)]
    return event, event.model_dump(include=shown) | {
        "round": len(event.pairings),
        "standings": table,
    }
