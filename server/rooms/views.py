"""What a viewer is sent of a room. Views are built field by field, and diffs are made of views."""

from typing import NamedTuple

from koikoi.engine.fields import (
    Fields,
    match_fields,
    seat_changes,
    seat_fields,
    turn_changes,
    turn_fields,
)
from koikoi.engine.month import Month
from koikoi.engine.shuffle import commitment, dealer_draw, month_seed

from .recap import last_ending
from .room import Room
from .summary import player_fields

_UNSET = object()


class Presence(NamedTuple):
    seats: tuple[bool, bool] = (False, False)
    watchers: int = 0


class Patches(NamedTuple):
    """What changed for everybody, and what else for each seat."""

    shared: Fields
    private: tuple[Fields, Fields]


def whole_view(room: Room, seat: int | None, presence: Presence) -> Fields:
    shared = _room_fields(room) | _play_fields(room) | presence_fields(room, presence)
    return shared | _shuffle_fields(room) | _private_fields(room, seat)


def patches(old: Room, new: Room) -> Patches:
    before, after = old.match.month, new.match.month
    playing_on = old.status == new.status == "playing" and old.seats == new.seats
    if (
        playing_on
        and not new.setup.lesson
        and before
        and after
        and _is_next_decision(before, after)
    ):
        # Nine moves in ten, so it is spared the building of both views.
        shared = turn_changes(before, after)
        shared["at"] = new.at
        if new.deadline != old.deadline:
            shared["deadline"] = new.deadline
        return Patches(shared, (seat_changes(before, after, 0), seat_changes(before, after, 1)))
    shared = changes(_play_fields(old), _play_fields(new))
    if not playing_on:
        shared |= changes(_room_fields(old), _room_fields(new))
    if not (before and after and old.entropy == new.entropy):
        shared |= changes(_shuffle_fields(old), _shuffle_fields(new))
    first, second = (changes(_private_fields(old, i), _private_fields(new, i)) for i in (0, 1))
    return Patches(shared, (first, second))


def _is_next_decision(before: Month, after: Month) -> bool:
    same_month = before.deal is after.deal and not (before.outcome or after.outcome)
    return same_month and len(after.moves) > len(before.moves)


def _room_fields(room: Room) -> Fields:
    """The public fields that stay as they are from the first deal until the match is over."""
    setup = room.setup
    return {
        "status": room.status,
        "kind": setup.kind,
        "rules": room.match.rules.in_full(),
        "players": [player_fields(seat) for seat in room.seats],
        "clock": setup.clock,
        "days": setup.days,
        "rated": room.rated,
        "rating_changes": room.rating_changes,
        "cancelled": room.cancelled,
        "declined": room.declined,
        "rematch": room.rematch,
        "asker": setup.asker,
        "previous": setup.previous,
        "tournament": setup.tournament,
    }


def _shuffle_fields(room: Room) -> Fields:
    """The public fields that the first deal fixes for good."""
    setup, shuffled = room.setup, room.shuffled
    return {
        "draw": dealer_draw(month_seed(setup.secret, 1), room.entropy)[1] if shuffled else [],
        "commitment": None if setup.given_deals else commitment(setup.secret).hex(),
        # Shown only once it is fixed, so that neither player can choose theirs to suit the other's.
        "entropy": room.entropy if shuffled else None,
    }


def _play_fields(room: Room) -> Fields:
    own: Fields = {"at": room.at, "deadline": room.deadline, "ready": room.ready}
    own["last_ending"] = last_ending(room.match) if room.setup.days else None
    return match_fields(room.match) | turn_fields(room.match) | own


def presence_fields(room: Room, presence: Presence) -> Fields:
    seats = zip(presence.seats, room.seats, strict=True)
    present = [here or bool(seat and seat.cpu) for here, seat in seats]
    return {"present": present, "watchers": presence.watchers}


def _private_fields(room: Room, seat: int | None) -> Fields:
    fields = seat_fields(room.match, seat)
    own = None if seat is None else room.seats[seat]
    fields["wants_entropy"] = own is not None and own.entropy is None and room.status == "waiting"
    fields["lesson"] = room.scripted_move if room.setup.lesson and fields["legal"] else None
    return fields


def changes(old: Fields, new: Fields) -> Fields:
    return {key: value for key, value in new.items() if value != old.get(key, _UNSET)}
