"""Requests for the lobby, the leaderboard and tournaments."""

from koikoi.engine.rules import parse_rules

from .. import protocol
from ..club import tournament
from ..club.feeds import tournament_message
from ..session import Session


async def lobby(session: Session, request: protocol.Lobby) -> None:
    first = await session.app.feeds.lobby_for(session.player)
    session.ok(request)
    session.app.feeds.follow(session.connection, session.player, first)


async def follow(session: Session, request: protocol.Follow) -> None:
    value = await session.app.director.stored(request.tournament)
    first = tournament_message(request.tournament, value, session.player)
    session.ok(request)
    session.app.feeds.follow(session.connection, session.player, first)


async def unfollow(session: Session, request: protocol.Unfollow) -> None:
    session.app.feeds.unfollow(session.connection)
    session.ok(request)


async def ratings(session: Session, request: protocol.Ratings) -> None:
    session.ok(request, leaders=await session.app.players.leaders())


async def organise(session: Session, request: protocol.Organise) -> None:
    event = tournament.Tournament(
        name=request.name,
        system=request.system,
        rules=parse_rules(request.rules).in_brief(),
        clock=request.clock,
        wait=request.wait,
        organiser=session.player,
        rounds=request.rounds if request.system == "swiss" else None,
    )
    await session.app.matchmaking.admit(session.connection.address)
    session.ok(request, tournament=await session.app.director.organise(event))


async def enter(session: Session, request: protocol.Enter) -> None:
    you = session.identity
    entrant = tournament.Entrant(player=you.player, name=you.name, bot=you.bot)
    await session.app.matchmaking.admit(session.connection.address)
    await session.app.director.change(
        request.tournament, lambda event: tournament.enter(event, entrant), joining=you.player
    )
    session.ok(request)


async def withdraw(session: Session, request: protocol.Withdraw) -> None:
    player = request.player or session.player
    await session.app.director.change(
        request.tournament, lambda event: tournament.withdraw(event, session.player, player)
    )
    session.ok(request)


async def start(session: Session, request: protocol.Start) -> None:
    now = session.app.game_time.now()
    await session.app.director.change(
        request.tournament, lambda event: tournament.start(event, session.player, now)
    )
    session.ok(request)
