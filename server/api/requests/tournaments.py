"""Requests that run, follow and enter tournaments."""

from typing import Annotated, Literal

from pydantic import Field

from koikoi.engine.rules import parse_rules

from ...tournaments import tournament
from ...tournaments.feed import tournament_message
from ..protocol import Code, Request, Seconds, WrittenRules, shown_text
from ..session import Session
from .seats import own_seat


class InTournament(Request):
    tournament: Code


class Follow(InTournament):
    cost = 3

    async def handle(self, session: Session) -> None:
        tournaments = session.services.tournaments
        first = tournament_message(
            self.tournament, await tournaments.stored(self.tournament), session.player
        )
        session.ok(self)
        session.services.feeds.follow(session.visitor, tournaments.feed, self.tournament, first)


class Organise(Request):
    name: Annotated[str, shown_text(60)]
    system: Literal["swiss", "round-robin"]
    rules: WrittenRules
    rounds: Annotated[int, Field(ge=1, le=15)] | None = None
    clock: Seconds = 60
    wait: Annotated[int, Field(ge=5, le=1800)] = 120

    async def handle(self, session: Session) -> None:
        event = tournament.Tournament(
            name=self.name,
            system=self.system,
            rules=parse_rules(self.rules).in_brief(),
            clock=self.clock,
            wait=self.wait,
            organiser=session.player,
            rounds=self.rounds if self.system == "swiss" else None,
        )
        await session.services.quotas.admit(session.asker)
        session.ok(self, tournament=await session.services.tournaments.organise(event))


class Enter(InTournament):
    async def handle(self, session: Session) -> None:
        you = await own_seat(session)
        entrant = tournament.Entrant(player=you.player, name=you.name, bot=you.bot)
        await session.services.quotas.admit(session.asker)
        await session.services.tournaments.change(
            self.tournament, lambda event: tournament.enter(event, entrant), joining=you.player
        )
        session.ok(self)


class Withdraw(InTournament):
    player: Annotated[str, Field(max_length=40)] | None = None

    async def handle(self, session: Session) -> None:
        player = self.player or session.player
        await session.services.tournaments.change(
            self.tournament, lambda event: tournament.withdraw(event, session.player, player)
        )
        session.ok(self)


class Start(InTournament):
    async def handle(self, session: Session) -> None:
        now = session.services.game_time.now()
        await session.services.tournaments.change(
            self.tournament, lambda event: tournament.start(event, session.player, now)
        )
        session.ok(self)
