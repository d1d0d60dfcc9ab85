"""What waits for each player. It is read from lists that change in the commit of their cause."""

import asyncio
import contextlib
from dataclasses import dataclass

from koikoi.engine.fields import Fields

from ..players.lists import add_recent
from ..players.news import INBOX, tell_player, topic_of
from ..rooms.room import Room
from ..rooms.rooms import is_milestone
from ..rooms.stored import StoredRoom
from ..store import keys
from ..store.commit import Commit
from ..store.errors import NewerFormat, Rejected, Unavailable
from ..transport.outbox import encode
from .audience import Audience
from .checks import Batch, Checks
from .core import Core
from .inbox_items import in_order, item_of, kind_for
from .visitor import Visitor

MATCHES, OTHER_ROOMS, NEWS = 100, 30, 20  # how many of each are listed
POLL_SECONDS = 3.0


@dataclass(slots=True)
class _Follower:
    elsewhere: bool  # the room where its socket sits is left out
    items: list[Fields] | None = None  # as last sent
    polled: bool = False


class Inbox:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._followers: dict[str, dict[Visitor, _Follower]] = {}  # by player
        self.checks = Checks(self._check, self._polled, POLL_SECONDS)

    async def follow(self, visitor: Visitor, elsewhere: bool) -> None:
        await self._core.visitors.attend_now(visitor.topic)
        self._followers.setdefault(visitor.player, {})[visitor] = _Follower(elsewhere)
        self.checks.soon(visitor.player)

    def unfollow(self, visitor: Visitor) -> None:
        group = self._followers.get(visitor.player, {})
        if group.pop(visitor, None) and not group:
            del self._followers[visitor.player]

    def catch_up(self, visitor: Visitor) -> None:
        if follower := self._followers.get(visitor.player, {}).get(visitor):
            follower.items = None
            self.refresh(visitor.player)

    def refresh(self, player: str) -> None:
        if player in self._followers:
            self.checks.soon(player)

    def hear(self, topic: bytes) -> None:
        for visitor in self._core.visitors.at(topic.decode()):
            self.refresh(visitor.player)

    def recover(self) -> None:
        for group in self._followers.values():
            for visitor in group:
                self.catch_up(visitor)

    async def running(self, player: str) -> dict[str, StoredRoom]:
        shared, others = await asyncio.gather(
            self._core.rooms.listed(keys.SHARED + player, MATCHES),
            self._core.rooms.listed(keys.PLAYING + player, OTHER_ROOMS),
        )
        return shared | others

    async def items(self, player: str) -> list[Fields]:
        rooms, items = self._core.rooms, []
        running, unread, unseen = await asyncio.gather(
            self.running(player),
            rooms.listed(keys.UNREAD + player, NEWS),
            rooms.listed(keys.UNSEEN + player, NEWS),
        )
        for code, room in running.items():
            seat = room.seat_of(player)
            if seat is not None and code not in unseen and (kind := kind_for(room, seat)):
                items.append(item_of(kind, code, room, player))
        items += [item_of("message", code, room, player) for code, room in unread.items()]
        items += [item_of("result", code, room, player) for code, room in unseen.items()]
        return in_order(items)

    async def seen(self, player: str, code: str) -> None:
        commit = Commit()
        commit.remove(keys.UNSEEN + player, code)
        commit.remove(keys.UNREAD + player, code)
        tell_player(commit, player, INBOX)
        await self._core.store.commit(commit)

    async def visited(self, player: str, room: Room) -> None:
        """Coming to a room is seeing its result and its messages. It is no fault if that fails."""
        store = self._core.store
        with contextlib.suppress(Unavailable, Rejected):
            if room.ended or (
                room.setup.kind == "friend" and await store.size(keys.UNREAD + player)
            ):
                await self.seen(player, room.code)

    def on_change(self, commit: Commit, old: Room | None, room: Room) -> None:
        """A change hook. A move between two players who are at the table adds nothing."""
        audience = self._core.audiences.of.get(room.code)
        milestone = is_milestone(old, room)
        for index, seat in enumerate(room.seats):
            if seat and seat.player and (milestone or not (audience and audience.is_taken(index))):
                tell_player(commit, seat.player, INBOX)
                if old and room.ended and not old.ended and self._is_news(old, room, index):
                    settings = self._core.settings
                    kept = settings.archive_seconds if room.kept else settings.abandon_seconds
                    add_recent(commit, keys.UNSEEN + seat.player, room.code, kept)

    def on_shown(self, audience: Audience, before: Room) -> None:
        """Nothing tells of such a move, so a player's other tabs learn of it here."""
        room = audience.room
        for seat in room.seats if self._followers else ():
            for visitor, follower in self._followers.get(seat.player if seat else "", {}).items():
                if not (follower.elsewhere and visitor.sits_in(room.code)):
                    self.checks.soon(visitor.player)

    def _is_news(self, old: Room, room: Room, seat: int) -> bool:
        """Whether the player has yet to learn how the room ended."""
        forfeit = room.match.forfeit
        if forfeit and forfeit.seat == seat:
            return forfeit.reason != "resign"
        if self._core.audiences.is_watching(room.code, seat):
            return False
        if room.declined:
            return seat == room.setup.asker
        return not room.cancelled or (old.status == "playing" and len(room.people) == 2)

    def _polled(self) -> list[str]:
        """Those who may be at a table on another process, whose moves this one is not shown."""
        groups = self._followers.items()
        return [player for player, group in groups if any(each.polled for each in group.values())]

    async def _check(self, batch: Batch) -> None:
        polled = [player for player, its_turn in batch.items() if its_turn]
        elsewhere = await self._core.presence.elsewhere([topic_of(player) for player in polled])
        only_here = {player for player, others in zip(polled, elsewhere, strict=True) if not others}
        stale = [
            player for player in batch if player in self._followers and player not in only_here
        ]
        await asyncio.gather(*map(self._send, stale))

    async def _send(self, player: str) -> None:
        with contextlib.suppress(NewerFormat):
            everything = await self.items(player)
            for visitor, follower in self._followers.get(player, {}).items():
                outside = [item for item in everything if not visitor.sits_in(item["room"])]
                follower.polled = any(_may_move_untold(item) for item in outside)
                items = outside if follower.elsewhere else everything
                if items != follower.items:
                    follower.items, now = items, self._core.game_time.now()
                    visitor.send_news(encode({"t": "inbox", "items": items, "now": now}))


def _may_move_untold(item: Fields) -> bool:
    card = item["card"]
    return card["status"] == "playing" and card["kind"] in ("friend", "quick", "tournament")
