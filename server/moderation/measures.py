"""Hiding and banning. Either takes the name out of the profile, so no page can show it."""

from collections.abc import Awaitable, Callable

from ..live.core import Core
from ..players.profile import Profile
from ..refusal import Refusal
from .tables import Tables


class Measures:
    """Each can be taken again, which finishes one that was cut short."""

    def __init__(self, core: Core, tables: Tables) -> None:
        self._naming = core.players.naming
        # Each takes a player out of whatever would otherwise wait for them.
        self.expel_hooks: list[Callable[[str], Awaitable[None]]] = [tables.close_all_of]

    async def set_hidden(self, player: str, hidden: bool) -> None:
        await self._mark(player, hidden=hidden)

    async def set_banned(self, player: str, banned: bool) -> None:
        await self._mark(player, banned=banned)
        if banned:
            await self.expel(player)

    async def expel(self, player: str) -> None:
        for hook in self.expel_hooks:
            await hook(player)

    async def _mark(self, player: str, **marks: bool) -> None:
        def marked(old: Profile) -> Profile:
            if marks.get("banned"):
                check_not_host(old)
            return old.replace(**marks).named(old.own_name)

        await self._naming.change(player, marked, everywhere=True)


def check_not_host(profile: Profile) -> None:
    if profile.host:
        raise Refusal("illegal", "desk.is-host", "that player is a host; dismiss them first")
