"""Requests that find a room and play in it."""

import time

from koikoi.engine.guide import guide as yaku_guide
from koikoi.engine.rules import parse_rules

from .. import protocol
from .. import room as reducer
from ..refusal import Refusal
from ..room import Room
from ..session import Session
from ..views import player_fields

EMOTE_SECONDS = 3


async def act(session: Session, request: protocol.Act) -> None:
    def command(room: Room, now: int) -> Room:
        return reducer.act(room, room.own_seat(session.player), request.at, request.move, now)

    started = time.perf_counter()
    await session.app.rooms.change(request.room, command)
    session.app.metrics.count_move(time.perf_counter() - started)
    session.ok(request)


async def create(session: Session, request: protocol.Create) -> None:
    matchmaking, host = session.app.matchmaking, session.identity.seat()
    rules = parse_rules(request.rules)
    await matchmaking.admit(session.connection.address)
    if request.lesson:
        room = await matchmaking.lesson(host, request.lesson)
    elif request.opponent == "friend":
        room = await matchmaking.for_friend(host, rules, request.clock, request.public)
    else:
        room = await matchmaking.against_cpu(host, rules, request.clock, request.opponent)
    session.ok(request, room=room.code)
    session.app.hub.enter(session.connection, room, 0)


async def seek(session: Session, request: protocol.Seek) -> None:
    app, rules = session.app, parse_rules(request.rules)
    await app.matchmaking.admit(session.connection.address)
    seeker = session.identity.seat(await app.players.rating(session.player))
    room = await app.matchmaking.seek(seeker, rules, lambda: session.gone)
    session.ok(request, room=room.code)
    seat = room.own_seat(session.player)
    # Whoever was joined has just been seen to be there.
    app.hub.enter(session.connection, room, seat, elsewhere=seat)


async def sit(session: Session, request: protocol.Sit) -> None:
    app = session.app
    room = (await app.rooms.read(request.room)).room
    (elsewhere,) = await app.hub.elsewhere([room.code])
    # After a restart everybody returns at once, and is spared further reads.
    if room.seat_of(session.player) is None or room.status == "waiting":
        present = app.hub.presence(room.code, elsewhere).seats
        rating = await app.players.rating(session.player) if room.setup.kind == "quick" else None
        newcomer = session.identity.seat(rating)
        room = await app.rooms.change(
            room.code, lambda room, now: reducer.sit(room, newcomer, now, present)
        )
    session.ok(request)
    app.hub.enter(session.connection, room, room.own_seat(session.player), elsewhere)


async def watch(session: Session, request: protocol.Watch) -> None:
    app = session.app
    room = (await app.rooms.read(request.room)).room
    (elsewhere,) = await app.hub.elsewhere([room.code])
    if app.hub.presence(room.code, elsewhere).watchers >= app.settings.max_spectators:
        raise Refusal("full", f"the room already has {app.settings.max_spectators} spectators")
    session.ok(request)
    app.hub.enter(session.connection, room, None, elsewhere)


async def peek(session: Session, request: protocol.Peek) -> None:
    room = (await session.app.rooms.read(request.room)).room
    session.ok(
        request,
        status=room.status,
        rules=room.match.rules.in_full(),
        clock=room.setup.clock,
        players=[player_fields(seat) for seat in room.seats],
        seat=room.seat_of(session.player),
        free=room.status == "waiting" and room.seats[1] is None,
    )


async def leave(session: Session, request: protocol.Leave) -> None:
    session.app.hub.leave(session.connection)
    session.ok(request)


async def resign(session: Session, request: protocol.Resign) -> None:
    await session.app.rooms.change(
        request.room, lambda room, now: reducer.resign(room, session.player, now)
    )
    session.ok(request)


async def entropy(session: Session, request: protocol.Entropy) -> None:
    await session.app.rooms.change(
        request.room, lambda room, _: reducer.add_entropy(room, session.player, request.entropy)
    )
    session.ok(request)


async def ready(session: Session, request: protocol.Ready) -> None:
    await session.app.rooms.change(
        request.room, lambda room, _: reducer.get_ready(room, session.player, request.month)
    )
    session.ok(request)


async def hurry(session: Session, request: protocol.Hurry) -> None:
    code = (await session.app.rooms.read(request.room)).room.code
    present = (await session.app.hub.who_is_in(code)).seats
    await session.app.rooms.change(
        code, lambda room, now: reducer.hurry(room, session.player, present, now)
    )
    session.ok(request)


async def rematch(session: Session, request: protocol.Rematch) -> None:
    await session.app.matchmaking.admit(session.connection.address)
    session.ok(request, room=await session.app.matchmaking.rematch(request.room, session.player))


async def emote(session: Session, request: protocol.Emote) -> None:
    room = (await session.app.rooms.read(request.room)).room
    seat = room.own_seat(session.player)
    if time.monotonic() < session.emoted + EMOTE_SECONDS:
        raise Refusal("busy", f"one emote every {EMOTE_SECONDS} seconds")
    session.emoted = time.monotonic()
    await session.app.hub.emote(room.code, seat, request.emote)
    session.ok(request)


async def guide(session: Session, request: protocol.Guide) -> None:
    session.ok(request, guide=yaku_guide(parse_rules(request.rules), 1))


async def qr(session: Session, request: protocol.Qr) -> None:
    session.ok(request, rows=await session.app.study.qr(request.text))


async def ping(session: Session, request: protocol.Ping) -> None:
    session.ok(request)
