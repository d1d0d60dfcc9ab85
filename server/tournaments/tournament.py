"""A tournament as it is stored. `entries.py` and `steering.py` hold the pure changes to it."""

from math import ceil, log2
from typing import Any, Literal, Self

from ..players.names import visible
from ..refusal import Refusal
from ..store.documents import Document, Part

System = Literal["swiss", "round-robin"]

MAX_ENTRANTS = {"swiss": 128, "round-robin": 24}
PAUSE_SECONDS = 10


class Entrant(Part):
    player: str
    name: str
    bot: bool
    withdrawn: bool = False
    removed: bool = False  # withdrawn by the organiser, so not free to come back
    network: str = ""  # stands for the address that they entered from, until the end


class Pairing(Part):
    players: tuple[str, ...]  # one alone has a bye
    room: str | None = None
    done: bool = False
    winner: str | None = None
    scores: tuple[int, int] = (0, 0)
    forfeit: str | None = None  # with no winner, both players lost by it
    ruled: bool = False  # the organiser gave the result
    void: bool = False  # it was ruled or closed with nothing to replay

    @property
    def unplayed(self) -> bool:
        return len(self.players) == 1 or self.forfeit in ("no-show", "withdrawn")


class Tournament(Document):
    FORMAT = 2

    name: str
    system: System
    rules: dict[str, Any]
    clock: int
    wait: int
    organiser: str  # empty once there is nobody to pass it on to
    rounds: int | None
    rounds_asked: int | None = None
    rated: bool = False
    listed: bool = False
    network: str = ""  # stands for the address that listed it
    starts: int | None = None  # in Unix seconds
    late: bool = False
    closed: bool = False
    pause: int = PAUSE_SECONDS
    paused: bool = False
    status: Literal["open", "running", "over"] = "open"
    cancelled: bool = False
    entrants: tuple[Entrant, ...] = ()
    barred: tuple[str, ...] = ()  # removed before the start
    pairings: tuple[tuple[Pairing, ...], ...] = ()
    next_round_at: int | None = None  # in game time
    seated_by: int = 0  # the game time by which this round's players must have come
    touched: int = 0  # the game time of the last commit

    @classmethod
    def upgrade(cls, fields: dict[str, Any], found: int) -> dict[str, Any]:
        entrants = [each | {"name": visible(each["name"])} for each in fields["entrants"]]
        name, asked = visible(fields["name"]), fields["rounds"]
        return fields | {"name": name, "entrants": entrants, "rounds_asked": asked}

    @property
    def active(self) -> list[str]:
        return [entrant.player for entrant in self.entrants if not entrant.withdrawn]

    @property
    def unfinished(self) -> list[Pairing]:
        return [each for each in self.pairings[-1] if not each.done] if self.pairings else []

    @property
    def has_rounds_to_come(self) -> bool:
        return self.status == "running" and len(self.pairings) < (self.rounds or 0)

    @property
    def takes_entries(self) -> bool:
        in_time = self.status == "open" or (self.late and self.has_rounds_to_come)
        return in_time and not self.closed and len(self.entrants) < MAX_ENTRANTS[self.system]

    @property
    def rounds_to_suit(self) -> int:
        size = len(self.entrants)
        all_meet = size - 1 + size % 2
        if self.system == "round-robin":
            return all_meet
        return min(all_meet, self.rounds_asked or ceil(log2(size)))

    def entrant(self, player: str) -> Entrant | None:
        return next((each for each in self.entrants if each.player == player), None)

    def has_removed(self, player: str) -> bool:
        entrant = self.entrant(player)
        return entrant.removed if entrant else player in self.barred

    def may_return(self, player: str) -> bool:
        entrant = self.entrant(player)
        return self.has_rounds_to_come and bool(
            entrant and entrant.withdrawn and not entrant.removed
        )

    def marked(self, players: set[str], **marks: object) -> Self:
        entrants = (
            each.replace(**marks) if each.player in players else each for each in self.entrants
        )
        return self.replace(entrants=tuple(entrants))

    def ended(self) -> Self:
        unplaced = self.marked({each.player for each in self.entrants}, network="")
        return unplaced.replace(
            status="over", listed=False, network="", barred=(), paused=False, next_round_at=None
        )

    def check_organiser(self, asker: str) -> None:
        if asker != self.organiser:
            raise Refusal("forbidden", "tournament.not-organiser", "only the organiser can do that")

    def check_not_over(self) -> None:
        if self.cancelled:
            raise Refusal("illegal", "tournament.cancelled", "the tournament was cancelled")
        if self.status == "over":
            raise Refusal("illegal", "tournament.over", "the tournament is over")

    def check_not_started(self) -> None:
        self.check_not_over()
        if self.status != "open":
            raise Refusal("illegal", "tournament.started", "the tournament has already started")
