"""A tournament's page, kept live."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import asdict
from functools import lru_cache

from koikoi.engine.fields import Fields

from ..live.feeds import Follower
from ..store import keys
from ..store.documents import revision_of
from ..store.store import Store
from .standings import standings
from .tournament import Tournament


class TournamentFeed:
    seconds = 0.4

    def __init__(self, store: Store) -> None:
        self._store = store

    async def read(self, followers: Sequence[Follower]) -> AsyncIterator[tuple[Follower, Fields]]:
        codes = list({follower.subject for follower in followers})
        values = await self._store.get_many([keys.TOURNAMENT + code for code in codes])
        latest = dict(zip(codes, values, strict=True))
        for follower in followers:
            value = latest[follower.subject]
            if value and revision_of(value) != follower.revision:
                follower.revision = revision_of(value)
                yield follower, tournament_message(follower.subject, value, follower.visitor.player)

    async def own_in_lobby(self, player: str) -> Fields:
        entered = await self._store.listed(keys.ENTERED + player, keys.TOURNAMENT, 10)
        events = {code: _opened(value)[0] for code, value in entered.items() if value}
        own = [
            {"tournament": code, "name": event.name, "status": event.status}
            for code, event in events.items()
            if player == event.organiser or any(each.player == player for each in event.entrants)
        ]
        return {"tournaments": own}

    async def public_in_lobby(self) -> Fields:
        return {"events": []}


def tournament_message(code: str, value: bytes, player: str) -> Fields:
    event, public = _opened(value)
    own = {
        "organiser": player == event.organiser,
        "entered": player in event.active,
        "may_return": event.may_return(player),
        "your_room": next((each.room for each in event.unfinished if player in each.players), None),
    }
    return {"t": "tournament", "tournament": code, "view": public | own}


@lru_cache(maxsize=32)
def _opened(value: bytes) -> tuple[Tournament, Fields]:
    """A stored tournament and its public view, worked out once for all who follow it."""
    event = Tournament.decode(value)
    shown = {"name", "system", "rules", "clock", "wait", "status", "rounds", "pairings"}
    table = [asdict(row) for row in standings(event)]
    return event, event.model_dump(include=shown) | {
        "round": len(event.pairings),
        "standings": table,
    }
