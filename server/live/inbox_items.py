"""What a room means for one of its players who is not in it."""

from typing import Literal, get_args

from koikoi.engine.fields import Fields

from ..rooms.room import Room
from ..rooms.stored import StoredRoom
from ..rooms.summary import room_card

# In the order in which they are listed.
Kind = Literal[
    "table", "guest", "turn", "challenge", "rematch", "message", "result",
    "invitation", "seeking", "waiting",
]  # fmt: skip
AWAITED = ("table", "guest", "turn", "challenge", "rematch")

_ORDER = {kind: place for place, kind in enumerate(get_args(Kind))}


def kind_for(room: StoredRoom, seat: int) -> Kind | None:
    """None for a room that is over: whether that is news is kept in a list of its own."""
    setup, own, other = room.setup, room.seats[seat], room.seats[1 - seat]
    if room.status == "over" or own is None:
        return None
    if room.status == "playing":
        if room.turn == seat or (room.turn is None and not room.ready[seat]):
            return "turn"
        just_joined = setup.kind == "friend" and room.moves == ("",) and not setup.days
        return "guest" if just_joined and seat == (setup.asker or 0) else "waiting"
    if setup.tournament:
        return "table"
    if offer := offer_to(room, seat):
        return offer
    if other and other.player and other.arrived:
        return "guest"
    return "seeking" if setup.kind == "quick" else "invitation"


def offer_to(room: Room | StoredRoom, seat: int) -> Literal["challenge", "rematch"] | None:
    """What a waiting room is to a seat that has been asked, and has yet to answer."""
    own = room.seats[seat]
    if own is None or own.arrived or room.setup.asker != 1 - seat:
        return None
    return "rematch" if room.setup.previous else "challenge"


def item_of(kind: Kind, code: str, room: StoredRoom, player: str) -> Fields:
    item: Fields = {"kind": kind, "room": code, "card": room_card(code, room, player)}
    deciding = kind != "turn" or room.turn is not None  # the pause between months loses nobody
    item["deadline"] = room.deadline if deciding else None
    return item | ({"tournament": room.setup.tournament} if room.setup.tournament else {})


def in_order(items: list[Fields]) -> list[Fields]:
    """By kind, with people before the CPU, and then the nearest deadline first."""

    def place(item: Fields) -> tuple[bool, int, float]:
        cpu = any(each and each["cpu"] for each in item["card"]["players"])
        return cpu, _ORDER[item["kind"]], item["deadline"] or float("inf")

    return sorted(items, key=place)
