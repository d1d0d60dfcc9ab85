"""Requests for help and hindsight: suggestions, hints, replays and reviews."""

from koikoi.engine.bots import sensible
from koikoi.engine.view import View, view_of

from ...refusal import Refusal
from ...rooms.play import not_your_turn
from ...rooms.room import Room
from ..protocol import InRoom, MonthNumber, Request
from ..session import Session

PIECE_COST, LAST_PIECE_COST = 0.1, 10


class Suggest(InRoom):
    async def handle(self, session: Session) -> None:
        room, view = await _decision(session, self.room)
        session.ok(self, at=room.at, move=room.scripted_move or sensible(view))


class Hint(InRoom):
    cost = 10
    slow = True

    async def handle(self, session: Session) -> None:
        room, view = await _decision(session, self.room)
        if room.setup.kind not in ("cpu", "lesson"):
            raise Refusal(
                "forbidden", "study.no-hint", "hints are only for matches against the CPU"
            )
        hint = await session.services.analysis.hint(session.connection.address, view)
        session.ok(self, at=room.at, **hint)


class Replay(InRoom):
    cost = 10
    slow = True

    async def handle(self, session: Session) -> None:
        room = await _finished(session, self.room)
        session.ok(self, **await session.services.analysis.replay(session.connection.address, room))


class Upload(Request):
    cost = 0  # the handler charges it, because a refusal must also drop the earlier pieces
    data: bytes
    more: bool = False

    async def handle(self, session: Session) -> None:
        analysis, visitor = session.services.analysis, session.visitor
        try:
            session.charge(PIECE_COST if self.more else LAST_PIECE_COST)
            analysis.add_upload(visitor, self.data)
        except Refusal:
            analysis.part_from(visitor)
            raise
        session.ok(self, **({} if self.more else await analysis.open_upload(visitor)))


class Review(InRoom):
    slow = True
    month: MonthNumber

    async def handle(self, session: Session) -> None:
        room = await _finished(session, self.room)
        if self.month > len(room.match.finished):
            message = f"month {self.month} was not played to its end"
            raise Refusal("illegal", "study.month-unfinished", message, month=self.month)
        review = await session.services.analysis.review(
            session.connection.address, room, self.month
        )
        session.ok(self, review=review)


async def _decision(session: Session, code: str) -> tuple[Room, View]:
    room = (await session.services.rooms.read(code)).room
    seat = room.own_seat(session.player)
    if room.match.turn != seat:
        raise not_your_turn()
    return room, view_of(room.match, seat)


async def _finished(session: Session, code: str) -> Room:
    room = (await session.services.rooms.read(code)).room
    if room.status != "over":
        raise Refusal("forbidden", "study.not-over", "the match is not over yet")
    if room.cancelled and not room.match.finished:
        raise Refusal("not_found", "study.no-result", "this room was closed without a result")
    return room
