"""When a player is sent a notice. A leased job does it after the commit, so no move waits."""

import asyncio
import contextlib
import json
import time
from collections.abc import Iterable
from importlib import import_module
from typing import TYPE_CHECKING

from ...codes import hashed
from ...jobs.timers import clear_timer, set_timer
from ...players.news import topic_of
from ...refusal import Refusal
from ...rooms.room import Room
from ...rooms.stored import StoredRoom
from ...settings import DAY
from ...store import keys
from ...store.commit import Commit
from ...store.documents import Document
from ...store.errors import NewerFormat, Rejected, Unavailable
from ..audience import Audience
from ..core import Core
from ..inbox import Inbox
from ..inbox_items import AWAITED, kind_for
from ..visitor import Visitor
from .endpoints import service_of
from .subscriptions import Subscription, Subscriptions, club_key, public_text

if TYPE_CHECKING:
    from .sender import Sender

JOB = "notice"
WARNING_MS = 6 * 3600 * 1000  # before the end of a turn by days
SENDING_MS = 30_000  # the lease while a push service is asked
RETRY_SECONDS = (2, 15, 120, 900, 3600)
SILENT_SECONDS = 10  # a socket that closes after such a silence had been dead for that long
KEPT_SECONDS = 15 * DAY


class Sent(Document):
    """How far the latest notice for a seat has got."""

    cause: str
    done: tuple[str, ...] = ()  # hashes of the endpoints that need no further try
    tries: int = 0


class Notices:
    def __init__(self, core: Core, inbox: Inbox) -> None:
        self._core, self._store, self._inbox = core, core.store, inbox
        self.subscriptions = Subscriptions(core.store, core.players.profiles)
        self.public_key: str | None = None
        self._sender: Sender | None = None

    async def start(self) -> None:
        self._key = await club_key(self._store)
        self.public_key = public_text(self._key)

    async def close(self) -> None:
        if self._sender:
            await self._sender.close()

    def on_change(self, commit: Commit, old: Room | None, room: Room) -> None:
        """A change hook. A live move between two players who are at the table adds nothing."""
        if room.setup.kind not in ("friend", "quick", "tournament"):
            return
        for seat in _called(old, room):
            audience = self._core.audiences.of.get(room.code)
            if not (audience and audience.is_taken(seat)):
                set_timer(commit, JOB, f"{room.code}:{seat}", room.touched)
            elif room.setup.days and room.deadline and seat == room.match.turn:
                set_timer(commit, JOB, f"{room.code}:{seat}", room.deadline - WARNING_MS)

    def on_shown(self, audience: Audience, before: Room) -> None:
        """Only the process that has a socket knows that its tab is hidden."""
        room = audience.room
        for seat in (0, 1):
            if audience.looks_away(seat) and seat in _called(before, room):
                self._core.tasks.start(self._set_due([f"{room.code}:{seat}"]))

    def part_from(self, visitor: Visitor) -> None:
        """A phone can fall asleep without a word, and seem to be looking until it is dropped."""
        silence = time.monotonic() - visitor.connection.heard
        if visitor.player and visitor.looking and silence > SILENT_SECONDS:
            since = self._core.game_time.now() - int(silence * 1000)
            self._core.tasks.start(self._make_up(visitor.player, since))

    async def on_timer(self, name: str) -> None:
        code, _, seat = name.partition(":")
        room, revision = await self._store.load(StoredRoom, keys.ROOM + code)
        due = await self._notify(name, room, int(seat), revision) if room else None
        await self._set_job(name, revision, due)

    async def _notify(self, name: str, room: StoredRoom, seat: int, revision: bytes) -> int | None:
        """Send what is owed. Returns when to look again."""
        own, other, now = room.seats[seat], room.seats[1 - seat], self._core.game_time.now()
        kind: str | None = kind_for(room, seat)
        between_months = room.status == "playing" and room.turn is None
        if (
            not (own and other and own.player and other.player)
            or kind not in AWAITED
            or between_months
        ):
            return None
        warn_at = _warning_time(room) if kind == "turn" else None
        cause = f"{kind}:{len(room.moves)}:{len(''.join(room.moves[-1:]))}"
        if warn_at is not None and warn_at <= now:
            kind, cause, warn_at = "hurry", f"hurry:{room.deadline}", None
        stored, _ = await self._store.load(Sent, keys.NOTICE + name)
        sent = stored if stored and stored.cause == cause else Sent(cause=cause)
        subscribed = await self.subscriptions.of(own.player)
        owed = [each for each in subscribed if hashed(each.endpoint) not in sent.done]
        if not owed or await self._core.presence.is_looking(own.player):
            return warn_at
        if not await self._set_job(name, revision, now + SENDING_MS):
            return now

        left = (
            (room.deadline - now) // 1000 if room.deadline else self._core.settings.abandon_seconds
        )
        notice = {"kind": kind, "room": name.partition(":")[0], "name": other.name}
        waits = await asyncio.gather(
            *(
                self._send(own.player, each, notice, max(0, int(min(left, KEPT_SECONDS))))
                for each in owed
            )
        )
        given_up = sent.tries >= len(RETRY_SECONDS)
        done = [
            hashed(to.endpoint)
            for to, wait in zip(owed, waits, strict=True)
            if wait is None or given_up
        ]
        commit = Commit()
        progress = sent.replace(done=(*sent.done, *done), tries=sent.tries + 1)
        commit.put(keys.NOTICE + name, progress.encode(), KEPT_SECONDS)
        await self._store.commit(commit)
        if len(done) == len(owed):
            return warn_at
        wait = max(RETRY_SECONDS[sent.tries], *(each or 0 for each in waits))
        return self._core.game_time.now() + int(1000 * min(wait, DAY))

    async def _send(
        self, player: str, to: Subscription, notice: dict[str, str], seconds: int
    ) -> float | None:
        """Returns the least seconds to wait, if it should be tried again."""
        try:
            service = service_of(to.endpoint, self._core.settings.push_services)
        except Refusal:  # the setting no longer names it
            return None
        if self._sender is None:
            # Loading the HTTP client and its certificates would hold up the tables.
            module = await asyncio.to_thread(import_module, ".sender", __package__)
            made: Sender = await asyncio.to_thread(module.Sender)
            self._sender = self._sender or made
        payload = json.dumps(notice | {"language": to.language}, ensure_ascii=False).encode()
        topic = hashed(f"{notice['room']}{to.endpoint}")
        outcome = await self._sender.send(self._key, service, to, payload, topic, seconds)
        if outcome.dead:
            await self.subscriptions.remove(player, to.endpoint)
        return outcome.retry_after

    async def _set_job(self, name: str, revision: bytes, due: int | None) -> bool:
        """If the room has changed, so may the timer; otherwise its lease runs out."""
        commit = Commit()
        commit.guard(keys.ROOM + name.partition(":")[0], revision)
        if due is None:
            clear_timer(commit, JOB, name)
        else:
            set_timer(commit, JOB, name, due)
        return await self._store.commit(commit)

    async def _make_up(self, player: str, since: int) -> None:
        with contextlib.suppress(Unavailable, Rejected, NewerFormat):
            if await self.subscriptions.of(player):
                await self._core.visitors.attend_now(topic_of(player))
                rooms = (await self._inbox.running(player)).items()
                await self._set_due(
                    f"{code}:{room.seat_of(player) or 0}"
                    for code, room in rooms
                    if room.touched >= since
                )

    async def _set_due(self, names: Iterable[str]) -> None:
        commit = Commit()
        for name in names:
            set_timer(commit, JOB, name, self._core.game_time.now())
        with contextlib.suppress(Unavailable, Rejected):
            await self._store.commit(commit)


def _called(old: Room | None, room: Room) -> tuple[int, ...]:
    """The seats that this change may have begun to wait for."""
    if old is None or not old.match.month:
        if room.status == "over" or len(room.people) < 2:
            return ()
        dealt = room.match.month is not None
        return tuple(index for index, seat in room.people.items() if dealt or not seat.arrived)
    turn = room.match.turn
    if turn is None:
        return ()
    hurried = room.deadline and not old.deadline
    return (turn,) if turn != old.match.turn or hurried else ()


def _warning_time(room: StoredRoom) -> int | None:
    """A live clock is short enough to need no second notice. Being hurried needs one at once."""
    if room.deadline is None or room.setup.clock:
        return None
    return room.deadline - WARNING_MS
