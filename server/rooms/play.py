"""The match in a room, from deal to end. Every command is a pure function; `now` is passed in."""

from koikoi.engine.deal import Deal
from koikoi.engine.errors import Illegal
from koikoi.engine.match import Forfeit, Match
from koikoi.engine.month import with_seat
from koikoi.engine.moves import Move
from koikoi.engine.shuffle import Entropy, month_seed, next_deal

from ..refusal import Refusal, by_the_rules
from .room import Room, Setup
from .seating import close
from .time_control import DEALING_MS, ENTROPY_WAIT_MS, HURRY_MS, deadline_for, month_pause


def act(room: Room, seat: int, at: int, move: Move, now: int) -> Room:
    if at != room.at:
        raise Refusal("stale", "room.stale", "that decision is no longer pending")
    turn = room.match.turn
    if turn is None:
        _check_not_over(room)
        raise Refusal("illegal", "room.not-dealt", "the cards are not dealt yet")
    if turn != seat:
        raise not_your_turn()
    try:
        return _with_match(room, room.match.play(move), now)
    except Illegal as error:
        raise by_the_rules(error) from None


def not_your_turn() -> Refusal:
    return Refusal("forbidden", "room.not-your-turn", "it is not your turn")


def resign(room: Room, player: str, now: int) -> Room:
    seat = room.own_seat(player)
    _check_not_over(room)
    if room.status == "waiting" and not room.setup.tournament:
        return close(room)
    return _with_match(room, room.match.give_up(Forfeit(seat, "resign")), now)


def take_back(room: Room, player: str, now: int) -> Room:
    """Return a practice match to the player's last decision."""
    seat = room.own_seat(player)
    if room.setup.kind != "practice":
        raise Refusal("forbidden", "room.no-takeback", "only a practice match takes moves back")
    _check_not_over(room)
    return _with_match(room, last_decision(room.match, seat), now)


def last_decision(match: Match, seat: int) -> Match:
    decisions = [earlier for earlier in list(match.history())[:-1] if earlier.turn == seat]
    if not decisions:
        raise Refusal("illegal", "room.nothing-to-take-back", "you have not moved yet")
    return decisions[-1]


def get_ready(room: Room, player: str, month: int) -> Room:
    seat = room.own_seat(player)
    if not _pausing(room) or month != len(room.match.finished) or room.ready[seat]:
        return room
    return room._replace(ready=with_seat(room.ready, seat, True))


def hurry(room: Room, player: str, present: tuple[bool, bool], now: int) -> Room:
    other = 1 - room.own_seat(player)
    if room.setup.days:
        raise Refusal("illegal", "room.by-days", "nobody can be hurried in a match by days")
    if room.match.turn != other or room.cpu_to_move:
        raise Refusal(
            "illegal", "room.not-waiting", "you are not waiting for another player's move"
        )
    if present[other]:
        raise Refusal("illegal", "room.opponent-here", "your opponent is connected")
    return room if room.deadline else room._replace(deadline=now + HURRY_MS)


def time_out(room: Room, now: int, pace: float = 1) -> Room:
    """End whatever wait has run past its deadline."""
    if room.deadline is None or now < room.deadline:
        return room
    turn, setup = room.match.turn, room.setup
    if turn is not None:
        if not (setup.clock or setup.days or room.has_moved(turn)):
            return close(room)  # hurried out of a match that they may never have seen
        return _with_match(room, room.match.give_up(Forfeit(turn, "timeout")), now)
    absent = [index for index, seat in enumerate(room.seats) if not (seat and seat.arrived)]
    return call_off(room, absent, now) if absent else _deal(room, now, pace)


def call_off(room: Room, absent: list[int], now: int) -> Room:
    """End a match before its first deal, because one or both seats will not be taken."""
    if room.status != "waiting":
        return room
    if len(absent) == 2 or not room.setup.tournament:
        return close(room)
    return _with_match(room, room.match.give_up(Forfeit(absent[0], "no-show")), now)


def deal_when_ready(room: Room, now: int, pace: float) -> Room:
    """Follows every command: deals if nobody is being waited for, or else starts the wait."""
    while room.match.turn is None and room.status != "over":
        if _pausing(room):
            wait = month_pause(room, pace)
            awaited = not all(room.ready)
        elif room.all_here:
            wait = ENTROPY_WAIT_MS
            awaited = any(seat and seat.entropy is None for seat in room.seats)
        else:
            break
        if awaited and wait:
            return room if room.deadline else room._replace(deadline=now + wait)
        room = _deal(room, now, pace)
    return room


def deal_for(match: Match, setup: Setup, entropy: Entropy) -> Deal:
    given, month = setup.given_deals, len(match.finished)
    if month >= len(given):
        return next_deal(match, month_seed(setup.secret, month + 1), entropy)
    # Each seat keeps its given cards, whoever the months before have made the dealer.
    dealer = match.next_dealer
    return given[month] if dealer is None else given[month]._replace(dealer=dealer)


def _deal(room: Room, now: int, pace: float) -> Room:
    dealt = room.match.deal(deal_for(room.match, room.setup, room.entropy))
    return _with_match(room, dealt, now + int(DEALING_MS * pace) if room.setup.clock else now)


def _with_match(room: Room, match: Match, now: int) -> Room:
    if match.turn is None:
        first, second = (bool(seat and (seat.cpu or seat.bot)) for seat in room.seats)
        return room._replace(match=match, deadline=None, ready=(first, second))
    return room.moved(match, deadline_for(room, match, now))


def _check_not_over(room: Room) -> None:
    if room.status == "over":
        raise Refusal("illegal", "room.over", "the match is already over")


def _pausing(room: Room) -> bool:
    return room.status == "playing" and room.match.turn is None
