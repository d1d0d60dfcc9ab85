"""What a host's requests have in common: the one check of the role, and the log."""

import re
from typing import Annotated, Any, ClassVar, NamedTuple

from pydantic import Field

from koikoi.engine.fields import Fields

from ....refusal import Refusal
from ...protocol import REQUESTS, Request
from ...services import Services
from ...session import Session

PAGE = 25

ACTIONS: dict[str, type["Action"]] = {}

Offset = Annotated[int, Field(ge=0, le=1_000_000_000, description="where to start")]


class Desk(NamedTuple):
    services: Services
    host: str | None  # None at the command line


class Action(Request):
    """A subclass `HostLink` that has a `run` is `desk.host-link`, and `koikoi admin host-link`."""

    slow = finishes = True
    verb: ClassVar[str]

    def __init_subclass__(cls, **_: Any) -> None:
        if "run" in vars(cls):
            cls.verb = re.sub(r"\B(?=[A-Z])", "-", cls.__name__).lower()
            cls.kind = f"desk.{cls.verb}"
            ACTIONS[cls.verb] = REQUESTS[cls.kind] = cls

    async def handle(self, session: Session) -> None:
        player = session.player
        if not await self.is_from_host(session):
            raise Refusal("forbidden", "desk.not-host", "only a host may do that")
        session.ok(self, **await self.run(Desk(session.services, player)) or {})

    async def is_from_host(self, session: Session) -> bool:
        """By the store: the socket's copy of the profile may not yet have heard of a dismissal."""
        profile = await session.services.players.profiles.get(session.player)
        return profile is not None and profile.host

    async def run(self, desk: Desk) -> Fields | None:
        raise NotImplementedError

    async def log(self, desk: Desk, player: str | None = None, detail: str = "") -> None:
        await desk.services.moderation.log.add(desk.host, self.verb, player, detail)


del REQUESTS[Action.kind]  # it has a `handle`, but is no request by itself


class Listing(Action):
    offset: Offset = 0

    def page(self, items: list[Fields], total: int) -> Fields:
        return {"items": items, "next": self.offset + PAGE if self.offset + PAGE < total else None}
