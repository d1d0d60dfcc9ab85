"""Who sits in a room, and closing it. Every command is a pure function; `now` is passed in."""

from koikoi.engine.match import start_match
from koikoi.engine.month import with_seat

from ..refusal import Refusal
from .room import Room, Seat
from .time_control import ENTROPY_WAIT_MS, SEEKER_CALL_MS


def sit(room: Room, newcomer: Seat, now: int, present: tuple[bool, bool] = (True, True)) -> Room:
    index, setup = room.seat_of(newcomer.player), room.setup
    if index is not None:
        own = room.seats[index]
        if own is None or own.arrived or room.status != "waiting":
            return room
        newcomer = newcomer._replace(entropy=own.entropy or newcomer.entropy)
    elif room.cancelled:
        raise Refusal("not_found", "room.closed", "this room was closed")
    elif room.seats[1]:
        raise Refusal("full", "room.full", "both seats are taken")
    else:
        index = 1
    other = room.seats[1 - index]
    if other and not (present[1 - index] or other.cpu):
        if setup.kind == "quick":
            if not setup.stay:
                raise seeker_left()
            room = room._replace(deadline=room.deadline or now + SEEKER_CALL_MS)
        if setup.clock and not setup.tournament:
            # The invitation may be hours old; their clock must not start without them.
            other = other._replace(arrived=False)
    room = room._replace(seats=with_seat((other, other), index, newcomer))
    return room._replace(deadline=now + ENTROPY_WAIT_MS) if room.all_here else room


def seeker_left() -> Refusal:
    return Refusal("not_found", "room.seeker-left", "the player who was waiting here has left")


def meet(room: Room, now: int) -> Room:
    """Both players are connected, so neither is awaited, even if one seemed away for a while."""
    first, second = room.seats
    if not (first and second) or room.status != "waiting" or room.all_here:
        return room
    seats = first._replace(arrived=True), second._replace(arrived=True)
    return room._replace(seats=seats, deadline=now + ENTROPY_WAIT_MS)


def add_entropy(room: Room, player: str, entropy: str) -> Room:
    index = room.own_seat(player)
    seat = room.seats[index]
    if room.status != "waiting" or seat is None or seat.entropy:
        raise Refusal("stale", "room.entropy", "the shuffle takes no more entropy from you")
    return room._replace(seats=with_seat(room.seats, index, seat._replace(entropy=entropy)))


def cancel(room: Room, player: str) -> Room:
    """Call off a match that has not begun. Unlike resigning, it can never lose one."""
    room.own_seat(player)
    if room.setup.tournament:
        raise Refusal("illegal", "room.in-tournament", "withdraw from the tournament instead")
    if room.status != "waiting" and not room.cancelled:
        raise Refusal("stale", "room.dealt", "the cards are already dealt")
    return close(room)


def decline(room: Room, player: str) -> Room:
    if room.setup.asker != 1 - room.own_seat(player):
        raise Refusal("illegal", "room.no-offer", "this room is not an offer made to you")
    return room if room.cancelled else cancel(room, player)._replace(declined=True)


def close(room: Room) -> Room:
    """End a room without a result. Its finished months stay, and nothing of a running one."""
    if room.status == "over":
        return room
    match, months = room.match, len(room.match.finished)
    kept = next(m for m in match.history() if len(m.finished) == months) if months else None
    return room._replace(cancelled=True, deadline=None, match=kept or start_match(match.rules))


def rename(room: Room, player: str, name: str) -> Room:
    seat = room.people.get(index := room.seat_of(player) or 0)
    if seat is None or seat.player != player or seat.name == name:
        return room
    return room._replace(seats=with_seat(room.seats, index, seat._replace(name=name)))


def anonymise(room: Room, player: str) -> Room:
    seat = room.people.get(index := room.seat_of(player) or 0)
    if seat is None or seat.player != player:
        return room
    nobody = seat._replace(player="", name="", rating=None)
    return room._replace(seats=with_seat(room.seats, index, nobody))
