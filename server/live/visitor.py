"""One socket, as the rest of the server knows it."""

from typing import NamedTuple

from ..players.profile import Profile
from ..transport.connection import Connection


class Place(NamedTuple):
    code: str
    seat: int | None  # None for a spectator


class Visitor:
    __slots__ = (
        "bot", "connection", "device", "label", "looking", "place", "player", "profile",
        "send_news", "sends_entropy", "topic",
    )  # fmt: skip

    def __init__(self, connection: Connection) -> None:
        self.connection, self.send_news = connection, connection.send_news
        self.player = self.topic = ""  # empty before `hello`
        self.device = self.label = ""
        self.profile: Profile | None = None  # a copy that follows the store, a moment behind
        self.bot = self.sends_entropy = False
        self.looking = True
        self.place: Place | None = None

    def sits_in(self, code: str) -> bool:
        return self.place is not None and self.place.code == code and self.place.seat is not None
