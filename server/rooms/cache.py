"""The rooms that this process has seen last, so that a move need not read before it writes."""

from collections import OrderedDict
from collections.abc import Callable
from typing import NamedTuple

from .room import Room

SPARE_ROOMS = 256  # cached although nobody here is in them
_UNKNOWN = b"?"  # matches no stored revision, so the room is read again before it is changed


class Saved(NamedTuple):
    room: Room
    revision: bytes


class Cache:
    def __init__(self) -> None:
        self.shown: dict[str, Saved] = {}  # the rooms that have a viewer on this process
        self._spare: OrderedDict[str, Saved] = OrderedDict()
        self.show_change: Callable[[Room], None] = lambda room: None  # a hook, for a shown room

    def get(self, code: str) -> Saved | None:
        return self.shown.get(code) or self._spare.get(code)

    def remember(self, new: Saved, base: Saved | None) -> None:
        """Cache `new`, unless later news arrived since `base` was the cached state.

        A lower version is believed when nothing else came in between: that is a failover.
        """
        code = new.room.code
        known = self.get(code)
        if known and known is not base and known.room.version >= new.room.version:
            return
        if code in self.shown:
            self.shown[code] = new
            self.show_change(new.room)
        else:
            self._keep_spare(new)

    def pin(self, room: Room) -> Room:
        """Keep a room cached while it has viewers. Returns the newest known state of it."""
        if room.code not in self.shown:
            self.shown[room.code] = self._spare.pop(room.code, Saved(room, _UNKNOWN))
        return self.shown[room.code].room

    def unpin(self, code: str) -> None:
        self._keep_spare(self.shown.pop(code))

    def _keep_spare(self, saved: Saved) -> None:
        self._spare[saved.room.code] = saved
        self._spare.move_to_end(saved.room.code)
        if len(self._spare) > SPARE_ROOMS:
            self._spare.popitem(last=False)
