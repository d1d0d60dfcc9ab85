"""Loading and changing rooms. No process owns one: each change is a compare-and-set."""

import time
from collections import OrderedDict
from collections.abc import Callable
from typing import NamedTuple

from .club.ledger import Ledger
from .codes import is_code
from .game_time import GameTime
from .metrics import Metrics
from .refusal import Refusal
from .room import Room, deal_when_ready
from .settings import Settings
from .store import keys
from .store.commit import Commit
from .store.documents import ABSENT, revision_of
from .store.races import until_won
from .store.store import Store
from .stored_room import decode_room, encode_room

SPARE_ROOMS = 256  # cached although nobody here is in them
CANCELLED_SECONDS = 600
_UNKNOWN = b"?"  # matches no stored revision, so the room is read again before it is changed


Command = Callable[[Room, int], Room]  # a room and the game time, to the new room


class Saved(NamedTuple):
    room: Room
    revision: bytes


class Rooms:
    def __init__(
        self, store: Store, game_time: GameTime, settings: Settings, metrics: Metrics
    ) -> None:
        self._store, self._game_time, self._metrics = store, game_time, metrics
        self._ledger = Ledger(store, settings)
        self._settings = settings
        self._abandon_ms = int(settings.abandon_seconds * 1000)
        # A timer closes an idle room. The key outlives it, in case the server is off for a while.
        self._key_seconds = settings.abandon_seconds + settings.archive_seconds
        self.shown: dict[str, Saved] = {}  # the rooms that have a viewer on this process
        self._spare: OrderedDict[str, Saved] = OrderedDict()
        self.on_change: Callable[[Room], None] = lambda room: None

    async def read(self, code: str) -> Saved:
        saved = await self.find(code)
        if saved is None:
            raise Refusal("not_found", "there is no such room; it may have expired")
        return saved

    async def find(self, code: str) -> Saved | None:
        """The room as the store has it now."""
        known = self._cached(code)
        value = await self._store.get(keys.ROOM + code) if is_code(code) else None
        if value is None:
            return None
        if known and known.revision == revision_of(value):
            return known
        saved = Saved(decode_room(code, value, known and known.room), revision_of(value))
        self.remember(saved, known)
        return saved

    async def change(self, code: str, command: Command) -> Room:
        """Apply a command, and commit whatever it changed."""
        if self._game_time.stale:
            await self._game_time.next_poll()
        if cached := self._cached(code):
            # The cache may be behind. A commit finds that out; a refusal would not, so it waits
            # for the room to be read again.
            try:
                room = command(cached.room, self._game_time.now())
            except Refusal:
                room = cached.room
            if room is not cached.room and (changed := await self.save(Commit(), cached, room)):
                return changed

        async def attempt() -> Room | None:
            saved = await self.read(code)
            room = command(saved.room, self._game_time.now())
            if room is saved.room:
                return room
            return await self.save(Commit(), saved, room)

        return await until_won(attempt)

    async def save(self, commit: Commit, old: Saved | None, room: Room) -> Room | None:
        """Commit `room`, with whatever `commit` already holds. None if another write won."""
        new = await self.stage(commit, old, room)
        if not await self._store.commit(commit):
            self._metrics.conflicts += 1
            return None
        self.committed(new, old)
        return new.room

    async def stage(self, commit: Commit, old: Saved | None, room: Room) -> Saved:
        """Add to `commit` the room, its next job, and all that follows from its change."""
        now, code = self._game_time.now(), room.code
        room = deal_when_ready(room, now, self._settings.pace)
        room = room.stamped(now)
        before, status = old and old.room, room.status
        if before is None or before.status != status or before.seats is not room.seats:
            room = await self._ledger.record(commit, before, room)

        if room.cpu_to_move:
            commit.add(keys.THINKING, code, now)
        elif before and before.cpu_to_move:
            commit.remove(keys.THINKING, code)
        if status == "over":
            commit.remove(keys.TIMERS, "room:" + code)
        elif before is None or self.due(room) < self.due(before):
            # A timer that fires too soon is only set again, so most moves need not touch it.
            commit.add(keys.TIMERS, "room:" + code, self.due(room))

        value = encode_room(room)
        commit.guard(keys.ROOM + code, old.revision if old else ABSENT)
        commit.put(keys.ROOM + code, value, self._lifetime(room))
        commit.publish_room(code)
        return Saved(room, revision_of(value))

    def committed(self, new: Saved, old: Saved | None) -> None:
        room = new.room
        self.remember(new, old)
        if room.cpu_to_move:
            self._game_time.alarm.set()
        if room.ended and not (old and old.room.ended) and not room.cancelled:
            self._metrics.matches += 1

    def due(self, room: Room) -> int:
        """When the room's deadline passes or, if it has none, when it counts as abandoned."""
        return room.deadline or room.touched + self._abandon_ms

    def heard(self, code: str, value: bytes) -> None:
        """Take in a room that another process has committed."""
        if known := self.shown.get(code):
            self.remember(Saved(decode_room(code, value, known.room), revision_of(value)), None)

    def remember(self, new: Saved, base: Saved | None) -> None:
        """Cache `new`, unless later news arrived since `base` was the cached state.

        A lower version is believed when nothing else came in between: that is a failover.
        """
        code = new.room.code
        known = self._cached(code)
        if known and known is not base and known.room.version >= new.room.version:
            return
        if code in self.shown:
            self.shown[code] = new
            self.on_change(new.room)
        else:
            self._keep_spare(new)

    def show(self, room: Room) -> Room:
        """Keep a room cached while it has viewers. Returns the newest known state of it."""
        if room.code not in self.shown:
            self.shown[room.code] = self._spare.pop(room.code, Saved(room, _UNKNOWN))
        return self.shown[room.code].room

    def hide(self, code: str) -> None:
        self._keep_spare(self.shown.pop(code))

    def _cached(self, code: str) -> Saved | None:
        return self.shown.get(code) or self._spare.get(code)

    def _keep_spare(self, saved: Saved) -> None:
        self._spare[saved.room.code] = saved
        self._spare.move_to_end(saved.room.code)
        if len(self._spare) > SPARE_ROOMS:
            self._spare.popitem(last=False)

    def _lifetime(self, room: Room) -> float:
        if room.cancelled:
            return min(CANCELLED_SECONDS, self._settings.abandon_seconds)
        if room.ended:
            return room.ended + self._settings.archive_seconds - time.time()
        return self._key_seconds
