"""Who on this process is in which room. Every change of a shown room passes through `show`."""

from collections.abc import Callable

from ..codes import LENGTH
from ..jobs.game_time import GameTime
from ..rooms.cache import Cache
from ..rooms.room import Room
from ..store.commit import Commit
from .audience import Audience
from .visitor import Place, Visitor

EMOTE = b"e"


class Audiences:
    def __init__(self, cache: Cache, game_time: GameTime) -> None:
        self._cache, self._game_time = cache, game_time
        self.of: dict[str, Audience] = {}
        self.attendance_changed: Callable[[str], None] = lambda code: None
        # Given a room's audience once it has been shown a change, and the room before.
        self.shown_hooks: list[Callable[[Audience, Room], None]] = []

    def enter(self, viewer: Visitor, room: Room, seat: int | None, elsewhere: int = 0) -> None:
        if viewer.place == (room.code, seat):
            self.catch_up(viewer)
            return
        self.leave(viewer)
        audience = self.of.get(room.code)
        if audience is None:
            audience = self.of[room.code] = Audience(self._cache.pin(room), elsewhere)
        viewer.place = Place(room.code, seat)
        audience.add(viewer, seat, self._game_time.now())
        self.attendance_changed(room.code)

    def leave(self, viewer: Visitor) -> None:
        place, viewer.place = viewer.place, None
        if place:
            audience = self.of[place.code]
            audience.remove(viewer, place.seat)
            if not audience.attendance:
                del self.of[place.code]
                self._cache.unpin(place.code)
            self.attendance_changed(place.code)

    def catch_up(self, viewer: Visitor) -> None:
        """Send the newest view, in place of the patches that a slow reader missed."""
        if place := viewer.place:
            self.of[place.code].send_snapshot(viewer, place.seat, self._game_time.now())

    def show(self, room: Room) -> None:
        audience = self.of[room.code]
        before = audience.room
        audience.show(room, self._game_time.now())
        for hook in self.shown_hooks:
            hook(audience, before)

    def is_watching(self, code: str, seat: int) -> bool:
        """Whether a seat's player sees the table, as far as this process knows without asking."""
        audience = self.of.get(code)
        return audience is not None and audience.is_taken(seat) and not audience.looks_away(seat)

    def show_emote(self, message: bytes) -> None:
        text = message.decode()
        code, seat, emote = text[:LENGTH], int(text[LENGTH]), text[LENGTH + 1 :]
        if audience := self.of.get(code):
            audience.tell({"t": "emote", "room": code, "seat": seat, "emote": emote})


def tell_emote(commit: Commit, code: str, seat: int, emote: str) -> None:
    commit.tell(code, EMOTE + f"{code}{seat}{emote}".encode())
