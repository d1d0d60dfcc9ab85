"""A room: two seats and one match. Every command is a pure function; `now` is passed in."""

from typing import Literal, NamedTuple
from zlib import crc32

from koikoi.engine.deal import Deal
from koikoi.engine.errors import Illegal
from koikoi.engine.match import Forfeit, Match, start_match
from koikoi.engine.month import with_seat
from koikoi.engine.moves import Move
from koikoi.engine.rules import Rules
from koikoi.engine.shuffle import Entropy, month_seed, next_deal

from .refusal import Refusal

Kind = Literal["friend", "cpu", "quick", "tournament", "lesson"]
Level = Literal["easy", "normal", "hard"]
Status = Literal["waiting", "playing", "over"]

ENTROPY_WAIT_MS = 3000
MONTH_PAUSE_MS = 15_000
HURRY_MS = 120_000


class Seat(NamedTuple):
    player: str  # empty for the CPU, and for a player who has deleted their data
    name: str = ""
    cpu: Level | None = None
    bot: bool = False
    rating: int | None = None
    arrived: bool = True  # false while the seat is only reserved
    entropy: str | None = ""  # None while it is promised and not yet sent


class Lesson(NamedTuple):
    deal: Deal
    moves: tuple[Move, ...]


class Setup(NamedTuple):
    kind: Kind
    secret: bytes  # every seed of the match derives from it
    clock: int | None = None  # seconds for each decision
    public: bool = False
    tournament: str | None = None
    lesson: Lesson | None = None


class Room(NamedTuple):
    code: str
    setup: Setup
    seats: tuple[Seat | None, Seat | None]
    match: Match
    deadline: int | None = None
    ready: tuple[bool, bool] = (False, False)
    cancelled: bool = False
    rematch: str | None = None
    rating_changes: tuple[int, int] | None = None
    ended: int | None = None  # in Unix seconds
    version: int = 0  # counts commits, to order news of the room
    touched: int = 0  # the game time of the last commit

    @property
    def status(self) -> Status:
        if self.cancelled or self.match.over:
            return "over"
        return "playing" if self.match.month else "waiting"

    @property
    def at(self) -> int:
        """Names the pending decision by the moves before it, not only by their count.

        A failover can rewind a match, and the same count could then name another position.
        """
        month = self.match.month
        if month is None:
            return 0
        history = crc32("".join(month.moves).encode()) & 0xFFFF
        return (month.number * 64 + len(month.moves)) << 16 | history

    @property
    def rated(self) -> bool:
        return is_rated(self.setup, self.seats)

    @property
    def shuffled(self) -> bool:
        """Whether cards have been dealt from the secret, which fixes the entropy."""
        return self.match.month is not None and not self.setup.lesson

    @property
    def entropy(self) -> Entropy:
        first, second = ((seat and seat.entropy) or "" for seat in self.seats)
        return first, second

    @property
    def cpu_to_move(self) -> Level | None:
        turn = self.match.turn
        seat = None if turn is None else self.seats[turn]
        return seat.cpu if seat else None

    @property
    def scripted_move(self) -> Move | None:
        """In a lesson that has kept to its script, the next move of the script."""
        lesson, month = self.setup.lesson, self.match.month
        if not lesson or not month or month.moves != lesson.moves[: len(month.moves)]:
            return None
        return next(iter(lesson.moves[len(month.moves) :]), None)

    def stamped(self, now: int) -> "Room":
        """The next version. Built directly, because `_replace` is slow for every move."""
        return Room(*self[:-2], self.version + 1, now)

    def seat_of(self, player: str) -> int | None:
        for index, seat in enumerate(self.seats):
            if seat and seat.player == player:
                return index
        return None

    def has_moved(self, seat: int) -> bool:
        month = self.match.month
        return bool(month and (month.number > 1 or any(step.seat == seat for step in month.steps)))

    def own_seat(self, player: str) -> int:
        seat = self.seat_of(player)
        if seat is None:
            raise Refusal("forbidden", "you have no seat in this room")
        return seat


def is_rated(setup: Setup, seats: tuple[Seat | None, Seat | None]) -> bool:
    return setup.kind == "quick" and not any(seat and seat.bot for seat in seats)


def new_room(code: str, setup: Setup, rules: Rules, first: Seat, second: Seat | None) -> Room:
    return Room(code, setup, (first, second), start_match(rules))


def sit(room: Room, newcomer: Seat, now: int, present: tuple[bool, bool] = (True, True)) -> Room:
    index = room.seat_of(newcomer.player)
    if index is not None:
        own = room.seats[index]
        if own is None or own.arrived or room.status != "waiting":
            return room
        newcomer = newcomer._replace(entropy=own.entropy or newcomer.entropy)
    elif room.cancelled:
        raise Refusal("not_found", "this room was closed")
    elif room.seats[1]:
        raise Refusal("full", "both seats are taken")
    else:
        index = 1
    other = room.seats[1 - index]
    if other and not (present[1 - index] or other.cpu):
        if room.setup.kind == "quick":
            raise Refusal("not_found", "the player who was waiting here has left")
        if room.setup.clock and not room.setup.tournament:
            # The invitation may be hours old; their clock must not start without them.
            other = other._replace(arrived=False)
    room = room._replace(seats=with_seat((other, other), index, newcomer))
    return room._replace(deadline=now + ENTROPY_WAIT_MS) if _all_here(room) else room


def meet(room: Room, now: int) -> Room:
    """Both players are connected, so neither is awaited, even if one seemed away for a while."""
    first, second = room.seats
    if not (first and second) or room.status != "waiting" or _all_here(room):
        return room
    seats = first._replace(arrived=True), second._replace(arrived=True)
    return room._replace(seats=seats, deadline=now + ENTROPY_WAIT_MS)


def add_entropy(room: Room, player: str, entropy: str) -> Room:
    index = room.own_seat(player)
    seat = room.seats[index]
    if room.status != "waiting" or seat is None or seat.entropy:
        raise Refusal("stale", "the shuffle takes no more entropy from you")
    return room._replace(seats=with_seat(room.seats, index, seat._replace(entropy=entropy)))


def act(room: Room, seat: int, at: int, move: Move, now: int) -> Room:
    if at != room.at:
        raise Refusal("stale", "that decision is no longer pending")
    turn = room.match.turn
    if turn is None:
        cause = "the match is over" if room.status == "over" else "the cards are not dealt yet"
        raise Refusal("illegal", cause)
    if turn != seat:
        raise Refusal("forbidden", "it is not your turn")
    try:
        return _with_match(room, room.match.play(move), now)
    except Illegal as error:
        raise Refusal("illegal", str(error)) from None


def resign(room: Room, player: str, now: int) -> Room:
    seat = room.own_seat(player)
    if room.status == "over":
        raise Refusal("illegal", "the match is already over")
    if room.status == "waiting" and not room.setup.tournament:
        return cancel(room)
    return _with_match(room, room.match.give_up(Forfeit(seat, "resign")), now)


def cancel(room: Room) -> Room:
    return room._replace(cancelled=True, deadline=None, match=start_match(room.match.rules))


def get_ready(room: Room, player: str, month: int) -> Room:
    seat = room.own_seat(player)
    if not _pausing(room) or month != len(room.match.finished) or room.ready[seat]:
        return room
    return room._replace(ready=with_seat(room.ready, seat, True))


def hurry(room: Room, player: str, present: tuple[bool, bool], now: int) -> Room:
    other = 1 - room.own_seat(player)
    if room.match.turn != other or room.cpu_to_move:
        raise Refusal("illegal", "you are not waiting for another player's move")
    if present[other]:
        raise Refusal("illegal", "your opponent is connected")
    return room if room.deadline else room._replace(deadline=now + HURRY_MS)


def anonymise(room: Room, player: str) -> Room:
    index = room.seat_of(player)
    seat = None if index is None else room.seats[index]
    if index is None or seat is None:
        return room
    nobody = seat._replace(player="", name="", rating=None)
    return room._replace(seats=with_seat(room.seats, index, nobody))


def time_out(room: Room, now: int) -> Room:
    """End whatever wait has run past its deadline."""
    if room.deadline is None or now < room.deadline:
        return room
    turn = room.match.turn
    if turn is not None:
        return _with_match(room, room.match.give_up(Forfeit(turn, "timeout")), now)
    absent = [index for index, seat in enumerate(room.seats) if not (seat and seat.arrived)]
    return call_off(room, absent, now) if absent else _deal(room, now)


def call_off(room: Room, absent: list[int], now: int) -> Room:
    """End a match before its first deal, because one or both seats will not be taken."""
    if room.status != "waiting":
        return room
    if len(absent) == 2:
        return cancel(room)
    return _with_match(room, room.match.give_up(Forfeit(absent[0], "no-show")), now)


def deal_when_ready(room: Room, now: int, pace: float) -> Room:
    """Follows every command: deals if nobody is being waited for, or else starts the wait."""
    while room.match.turn is None and room.status != "over":
        if _pausing(room):
            wait = int(MONTH_PAUSE_MS * pace)
            awaited = not all(room.ready)
        elif _all_here(room):
            wait = ENTROPY_WAIT_MS
            awaited = any(seat and seat.entropy is None for seat in room.seats)
        else:
            break
        if awaited and wait:
            return room if room.deadline else room._replace(deadline=now + wait)
        room = _deal(room, now)
    return room


def deal_for(match: Match, setup: Setup, entropy: Entropy) -> Deal:
    if setup.lesson:
        return setup.lesson.deal
    return next_deal(match, month_seed(setup.secret, len(match.finished) + 1), entropy)


def _deal(room: Room, now: int) -> Room:
    return _with_match(room, room.match.deal(deal_for(room.match, room.setup, room.entropy)), now)


def _with_match(room: Room, match: Match, now: int) -> Room:
    turn, clock = match.turn, room.setup.clock
    if turn is None:
        first, second = (bool(seat and (seat.cpu or seat.bot)) for seat in room.seats)
        return room._replace(match=match, deadline=None, ready=(first, second))
    seat = room.seats[turn]
    deadline = now + clock * 1000 if clock and seat and not seat.cpu else None
    return room._replace(match=match, deadline=deadline, ready=(False, False))


def _all_here(room: Room) -> bool:
    return all(seat and seat.arrived for seat in room.seats)


def _pausing(room: Room) -> bool:
    return room.status == "playing" and room.match.turn is None
