"""Requests that look around the club."""

from typing import Annotated

from pydantic import Field

from ...players.leaders import leaders
from ..protocol import Request
from ..qr import qr_rows
from ..session import Session


class Lobby(Request):
    cost = 3

    async def handle(self, session: Session) -> None:
        lobby = session.services.lobby
        first = await lobby.message_for(session.player)
        session.ok(self)
        session.services.feeds.follow(session.visitor, lobby, "", first)


class Unfollow(Request):
    async def handle(self, session: Session) -> None:
        session.services.feeds.unfollow(session.visitor)
        session.ok(self)


class Ratings(Request):
    cost = 5

    async def handle(self, session: Session) -> None:
        services = session.services
        session.ok(self, leaders=await leaders(services.store, services.players.catch_up))


class Qr(Request):
    cost = 10
    slow = True
    text: Annotated[str, Field(min_length=1, max_length=300)]

    async def handle(self, session: Session) -> None:
        pool = session.services.pools.quick
        session.ok(self, rows=await pool.run(session.asker, qr_rows, self.text))
