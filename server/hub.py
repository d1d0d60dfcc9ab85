"""Keeps each audience on this process in step with the store and with the other processes."""

import asyncio
import contextlib
import logging
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from .audience import CROWD, Audience, presence_of
from .codes import LENGTH
from .game_time import GameTime
from .refusal import Refusal
from .room import Room, cancel, meet
from .rooms import Rooms
from .store.commit import Commit
from .store.errors import NewerFormat, Rejected, Unavailable
from .store.store import Store
from .views import Presence
from .web.connection import RESTARTING, Connection

SWEEP_SECONDS = 4.0
ROOMS_AT_ONCE = 50

log = logging.getLogger(__name__)


class Place(NamedTuple):
    code: str
    seat: int | None


class Hub:
    def __init__(self, store: Store, rooms: Rooms, game_time: GameTime) -> None:
        self._store, self._rooms, self._game_time = store, rooms, game_time
        self.audiences: dict[str, Audience] = {}
        self._places: dict[Connection, Place] = {}
        self._unchecked: dict[str, bool] = {}  # room code, to whether a crowd is recounted too
        self._wake = asyncio.Event()
        rooms.on_change = self._show
        store.hear = self._hear

    async def elsewhere(self, codes: Sequence[str]) -> list[int]:
        """The attendance at other processes, for each room."""
        looks = await self._store.attend([(code, None) for code in codes])
        return [attendance for _, attendance in looks]

    def presence(self, code: str, elsewhere: int) -> Presence:
        audience = self.audiences.get(code)
        return presence_of(audience.attendance if audience else 0, elsewhere)

    async def who_is_in(self, code: str) -> Presence:
        return self.presence(code, *await self.elsewhere([code]))

    def enter(self, viewer: Connection, room: Room, seat: int | None, elsewhere: int = 0) -> None:
        if self._places.get(viewer) == (room.code, seat):
            self.catch_up(viewer)
            return
        self.leave(viewer)
        audience = self.audiences.get(room.code)
        if audience is None:
            audience = self.audiences[room.code] = Audience(self._rooms.show(room), elsewhere)
        self._places[viewer] = Place(room.code, seat)
        audience.add(viewer, seat, self._game_time.now())
        self._check_soon(room.code)

    def leave(self, viewer: Connection) -> None:
        if place := self._places.pop(viewer, None):
            audience = self.audiences[place.code]
            audience.remove(viewer, place.seat)
            if not audience.attendance:
                del self.audiences[place.code]
                self._rooms.hide(place.code)
            self._check_soon(place.code)

    def catch_up(self, viewer: Connection) -> None:
        """Send the newest view, in place of the patches that a slow reader missed."""
        if place := self._places.get(viewer):
            self.audiences[place.code].send_snapshot(viewer, place.seat, self._game_time.now())

    async def emote(self, code: str, seat: int, emote: str) -> None:
        commit = Commit()
        commit.tell(code, f"e{code}{seat}{emote}".encode())
        await self._store.commit(commit)

    def after_outage(self) -> None:
        """Check every room, and correct the countdowns that ran on while game time stood still."""
        for code, audience in self.audiences.items():
            self._check_soon(code)
            if audience.room.deadline:
                now = self._game_time.now()
                audience.tell({"t": "patch", "room": code, "set": {}, "events": [], "now": now})

    async def listen(self) -> None:
        while True:
            with contextlib.suppress(Unavailable):
                async for message in self._store.listen():
                    self._hear(message)
            await asyncio.sleep(0.1)

    async def sweep(self) -> None:
        """A published message is only a hint, so every room is also checked in its turn."""
        while True:
            codes = list(self.audiences)
            starts = range(0, len(codes) or 1, ROOMS_AT_ONCE)
            for start in starts:
                await asyncio.sleep(SWEEP_SECONDS / len(starts))
                self._unchecked |= dict.fromkeys(codes[start : start + ROOMS_AT_ONCE], True)
                self._wake.set()

    async def check(self) -> None:
        """Exchange attendance with the store, and reload any room whose revision has moved."""
        while True:
            await self._wake.wait()
            self._wake.clear()
            while self._unchecked:
                codes = list(islice(self._unchecked, ROOMS_AT_ONCE))
                batch = {code: self._unchecked.pop(code) for code in codes}
                try:
                    await self._check(batch)
                except (Unavailable, Rejected):
                    self._unchecked = batch | self._unchecked
                    await asyncio.sleep(0.1)

    def _check_soon(self, code: str) -> None:
        self._unchecked.setdefault(code, False)
        self._wake.set()

    async def _check(self, batch: dict[str, bool]) -> None:
        here = [(c, self.audiences[c].attendance if c in self.audiences else 0) for c in batch]
        reloads, meetings = [], []
        for code, (revision, elsewhere) in zip(batch, await self._store.attend(here), strict=True):
            if audience := self.audiences.get(code):
                seats_moved = (audience.elsewhere ^ elsewhere) & 3
                audience.elsewhere = elsewhere
                attendance = audience.attendance
                if batch[code] or seats_moved or (attendance + elsewhere) // 4 <= CROWD:
                    audience.show_presence(attendance)
                if revision != self._rooms.shown[code].revision:
                    reloads.append(code)
                if (attendance | elsewhere) & 3 == 3 and meet(
                    audience.room, 0
                ) is not audience.room:
                    meetings.append(code)
        for code in reloads:
            await self._reload(code)
        for code in meetings:
            with contextlib.suppress(Refusal, NewerFormat):
                await self._rooms.change(code, meet)

    async def _reload(self, code: str) -> None:
        try:
            gone = await self._rooms.find(code) is None
            audience = self.audiences.get(code)
            if gone and audience and audience.room.status != "over":
                self._show(cancel(audience.room))
        except NewerFormat:
            self._hand_over(code)
        except (Unavailable, Rejected):
            raise
        except Exception:
            log.exception("a stored room cannot be read")

    def _hear(self, message: bytes) -> None:
        kind, code, body = message[:1], message[1 : 1 + LENGTH].decode(), message[1 + LENGTH :]
        if not message:  # subscribed again: anything may have been missed
            self.after_outage()
        elif kind == b"r":
            try:
                self._rooms.heard(code, body)
            except NewerFormat:
                self._hand_over(code)
        elif kind == b"e":
            self._show_emote(code, int(body[:1]), body[1:].decode())
        elif code in self.audiences:
            self._check_soon(code)

    def _hand_over(self, code: str) -> None:
        """A later release has written this room. Its viewers reconnect, to find that release."""
        if audience := self.audiences.get(code):
            for viewer in audience.viewers():
                viewer.close(RESTARTING, "this server is being upgraded")

    def _show(self, room: Room) -> None:
        self.audiences[room.code].show(room, self._game_time.now())

    def _show_emote(self, code: str, seat: int, emote: str) -> None:
        if audience := self.audiences.get(code):
            audience.tell({"t": "emote", "room": code, "seat": seat, "emote": emote})
