"""Requests for help and hindsight: suggestions, hints, replays and reviews."""

from koikoi.engine.bots import sensible
from koikoi.engine.view import View, view_of

from .. import protocol
from ..refusal import Refusal
from ..room import Room
from ..session import Session

PIECE_COST, LAST_PIECE_COST = 0.1, 10


async def suggest(session: Session, request: protocol.Suggest) -> None:
    room, view = await _decision(session, request.room)
    session.ok(request, at=room.at, move=room.scripted_move or sensible(view))


async def hint(session: Session, request: protocol.Hint) -> None:
    room, view = await _decision(session, request.room)
    if room.setup.kind not in ("cpu", "lesson"):
        raise Refusal("forbidden", "hints are only for matches against the CPU")
    session.ok(request, at=room.at, **await session.app.cpu.hint(view))


async def replay(session: Session, request: protocol.Replay) -> None:
    session.ok(request, **await session.app.study.replay(await _finished(session, request.room)))


async def upload(session: Session, request: protocol.Upload) -> None:
    study = session.app.study
    try:
        session.charge(PIECE_COST if request.more else LAST_PIECE_COST)
        study.add_upload(session.connection, request.data)
    except Refusal:
        study.drop_upload(session.connection)
        raise
    session.ok(request, **({} if request.more else await study.open_upload(session.connection)))


async def review(session: Session, request: protocol.Review) -> None:
    room = await _finished(session, request.room)
    if request.month > len(room.match.finished):
        raise Refusal("illegal", f"month {request.month} was not played to its end")
    session.ok(request, review=await session.app.study.review(room, request.month))


async def _decision(session: Session, code: str) -> tuple[Room, View]:
    room = (await session.app.rooms.read(code)).room
    seat = room.own_seat(session.player)
    if room.match.turn != seat:
        raise Refusal("forbidden", "it is not your turn")
    return room, view_of(room.match, seat)


async def _finished(session: Session, code: str) -> Room:
    room = (await session.app.rooms.read(code)).room
    if room.status != "over":
        raise Refusal("forbidden", "the match is not over yet")
    if room.cancelled:
        raise Refusal("not_found", "this room was closed without a result")
    return room
