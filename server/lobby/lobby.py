"""The lobby's feed."""

from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from typing import NamedTuple

from koikoi.engine.fields import Fields

from ..live.core import Core
from ..live.feeds import Follower
from ..rooms.summary import room_card
from ..store import keys
from .listings import SHOWN, Listed, Listings


class _Public(NamedTuple):
    lists: dict[str, Listed]
    fields: Fields


class Lobby:
    seconds = 1.0

    def __init__(self, core: Core) -> None:
        self._core = core
        self.listings = Listings(core)
        # Other features add fields: the same for everybody, or for the player who is given.
        self.public_hooks: list[Callable[[], Awaitable[Fields]]] = []
        self.own_hooks: list[Callable[[str], Awaitable[Fields]]] = []

    async def message_for(self, player: str) -> Fields:
        return await self._message(player, await self._public())

    async def read(self, followers: Sequence[Follower]) -> AsyncIterator[tuple[Follower, Fields]]:
        public = await self._public()
        for follower in followers:
            yield follower, await self._message(follower.visitor.player, public)

    async def _public(self) -> _Public:
        waiting = await self.listings.open()
        seeking = {code: room for code, room in waiting.items() if room.setup.kind == "quick"}
        lists = {"open": waiting, "seeking": seeking, "live": await self.listings.live()}
        fields: Fields = {"t": "lobby", "online": await self._core.presence.online_count()}
        for hook in self.public_hooks:
            fields |= await hook()
        return _Public(lists, fields)

    async def _message(self, player: str, public: _Public) -> Fields:
        yours = await self._core.rooms.listed(keys.PLAYING + player, SHOWN)
        message = dict(public.fields)
        for name, rooms in {"yours": yours, **public.lists}.items():
            message[name] = [room_card(code, room, player) for code, room in rooms.items()]
        for hook in self.own_hooks:
            message |= await hook(player)
        return message
