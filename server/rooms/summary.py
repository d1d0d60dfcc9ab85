"""A room and its players in brief, for lists."""

from koikoi.engine.fields import Fields

from ..codes import tag_of
from .room import Seat, is_rated
from .stored import StoredRoom


def player_fields(seat: Seat | None) -> Fields | None:
    if seat is None:
        return None
    shown = {"name": seat.name, "cpu": seat.cpu, "bot": seat.bot, "rating": seat.rating}
    return shown | {"player": seat.player, "tag": tag_of(seat.player)}


def room_card(code: str, room: StoredRoom, player: str) -> Fields:
    return {
        "room": code,
        "status": room.status,
        "kind": room.setup.kind,
        "rules": room.rules,
        "clock": room.setup.clock,
        "days": room.setup.days,
        "players": [player_fields(seat) for seat in room.seats],
        "you": room.seat_of(player),
        "turn": room.turn,
        "month": max(1, len(room.moves)),
        "scores": room.totals,
        "winner": room.winner,
        "forfeit": room.forfeit._asdict() if room.forfeit else None,
        "rated": is_rated(room.setup, room.seats),
        "ended": room.ended,
        "cancelled": room.cancelled,
        "declined": room.declined,
    }
