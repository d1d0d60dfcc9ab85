"""Tournaments in brief: those listed for the club, a player's own, and all for the hosts."""

from functools import lru_cache
from typing import NamedTuple

from koikoi.engine.fields import Fields

from ..refusal import Refusal
from ..store import keys
from ..store.store import Store
from .tournament import Tournament

OWN, SHOWN, LOOKED_AT = 10, 20, 1000
MOST_LISTED_BY_ONE_ADDRESS = 5

_IN_BRIEF = {"name", "system", "rules", "status", "cancelled", "rated", "starts", "rounds"}


class _Brief(NamedTuple):
    fields: Fields
    organiser: str
    entrants: frozenset[str]
    listed: bool


class Lists:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def admit(self, network: str, code: str = "") -> str:
        """Gives `network` back, if it may list another tournament besides `code`."""
        listed = [each.split(":") for each in await self._store.range(keys.LISTED, LOOKED_AT)]
        others = sum(owner == network and each != code for owner, each in listed)
        if network and others >= (most := MOST_LISTED_BY_ONE_ADDRESS):
            message = f"one address can have at most {most} tournaments listed"
            raise Refusal("full", "tournament.list-full", message, most=most)
        return network

    async def public_in_lobby(self) -> Fields:
        """Those that take entries come first, and of them the soonest."""
        codes = [each.split(":")[1] for each in await self._store.range(keys.LISTED, SHOWN)]
        values = await self._store.get_many([keys.TOURNAMENT + code for code in codes])
        cards = [
            {"tournament": code, **_brief(value).fields}
            for code, value in zip(codes, values, strict=True)
            if value
        ]
        cards.sort(key=lambda card: (not card["entries"], card["starts"] or 0, card["tournament"]))
        return {"events": cards}

    async def own_in_lobby(self, player: str) -> Fields:
        own = [
            {"tournament": code, **brief.fields}
            for code, brief in (await self._page(keys.ENTERED + player, OWN)).items()
            if player == brief.organiser or player in brief.entrants
        ]
        return {"tournaments": own}

    async def unfinished(self, count: int, offset: int = 0) -> list[Fields]:
        return [
            {"tournament": code, **brief.fields}
            | {"organiser": brief.organiser, "listed": brief.listed}
            for code, brief in (await self._page(keys.UNFINISHED, count, offset)).items()
        ]

    async def _page(self, index: str, count: int, offset: int = 0) -> dict[str, _Brief]:
        page = await self._store.listed(index, keys.TOURNAMENT, count, offset)
        return {code: _brief(value) for code, value in page.items() if value}


@lru_cache(maxsize=128)
def _brief(value: bytes) -> _Brief:
    event = Tournament.decode(value)
    fields = event.model_dump(include=_IN_BRIEF) | {
        "round": len(event.pairings),
        "entrants": len(event.active),
        "entries": event.takes_entries,
    }
    players = frozenset(each.player for each in event.entrants)
    return _Brief(fields, event.organiser, players, event.listed)
