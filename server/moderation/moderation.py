"""Who is let in."""

from koikoi.engine.fields import Fields

from ..live.core import Core
from ..live.visitor import Visitor
from ..players.devices import Known
from ..players.profile import Profile
from ..refusal import Refusal


class Moderation:
    def __init__(self, core: Core) -> None:
        self._core = core

    async def check_hello(self, known: Known, invitation: str | None) -> Known:
        self.check_download(known.profile)
        return known

    def check_request(self, visitor: Visitor, kind: str) -> None:
        pass

    def check_download(self, profile: Profile | None) -> None:
        if profile and profile.banned:
            raise Refusal("forbidden", "club.banned", "a host has banned you from this club")

    def welcome_fields(self) -> Fields:
        return {}
