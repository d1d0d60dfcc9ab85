"""A tournament's page, kept live."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import asdict
from functools import lru_cache

from koikoi.engine.fields import Fields

from ..jobs.game_time import GameTime
from ..live.feeds import Follower
from ..store import keys
from ..store.documents import revision_of
from ..store.store import Store
from .standings import standings
from .tournament import Tournament

_SHOWN = {
    "name", "system", "rules", "clock", "wait", "rated", "listed", "starts", "late", "closed",
    "pause", "paused", "status", "cancelled", "rounds", "pairings", "next_round_at",
}  # fmt: skip


class TournamentFeed:
    seconds = 0.4

    def __init__(self, store: Store, game_time: GameTime) -> None:
        self._store, self._game_time = store, game_time

    async def read(self, followers: Sequence[Follower]) -> AsyncIterator[tuple[Follower, Fields]]:
        codes = list({follower.subject for follower in followers})
        values = await self._store.get_many([keys.TOURNAMENT + code for code in codes])
        latest = dict(zip(codes, values, strict=True))
        for follower in followers:
            value = latest[follower.subject]
            if value and revision_of(value) != follower.revision:
                follower.revision = revision_of(value)
                yield follower, self.message(follower.subject, value, follower.visitor.player)

    def message(self, code: str, value: bytes, player: str) -> Fields:
        event, public = _opened(value)
        own = {
            "organiser": player == event.organiser,
            "entered": player in event.active,
            "removed": event.has_removed(player),
            "may_return": event.may_return(player),
            "your_room": next((p.room for p in event.unfinished if player in p.players), None),
        }
        # Left out when nothing counts down, so that the same view is not sent twice.
        now = None if event.next_round_at is None else self._game_time.now()
        return {"t": "tournament", "tournament": code, "view": public | own, "now": now}


@lru_cache(maxsize=32)
def _opened(value: bytes) -> tuple[Tournament, Fields]:
    """A stored tournament and its public view, worked out once for all who follow it."""
    event = Tournament.decode(value)
    return event, event.model_dump(include=_SHOWN) | {
        "round": len(event.pairings),
        "entries": event.takes_entries,
        "standings": [asdict(row) for row in standings(event)],
    }
