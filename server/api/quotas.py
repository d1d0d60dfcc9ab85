"""How much an address or a player may add to the store."""

import asyncio
import contextlib
from typing import Literal

from ..codes import hashed
from ..refusal import Refusal
from ..settings import Settings
from ..store import keys
from ..store.errors import Rejected, Unavailable
from ..store.store import Store

FULL_MEMORY = 0.8  # new rooms stop here, so that running matches can finish
PROFILE_CHANGES = 200  # an hour by one player, who must not use up a whole class's

# Each is counted by itself, so that using one up leaves the others.
Quota = Literal["rooms", "profile", "messages", "reports"]


class Quotas:
    def __init__(self, store: Store, settings: Settings) -> None:
        self._store, self._settings = store, settings
        self.memory_used = 0.0

    async def admit(self, asker: str, quota: Quota = "rooms") -> None:
        """Refuse anything new if the store fails or is nearly full, or the asker overdoes it."""
        if trouble := self._store.trouble:
            raise (Rejected if trouble.refusing else Unavailable)(trouble.cause)
        if self.memory_used >= FULL_MEMORY:
            message = "the server is full; running matches go on, but no new ones"
            raise Refusal("busy", "server.full", message)
        if self._settings.limited:
            address, _, player = asker.partition(" ")
            if quota in ("profile", "reports") and player:
                await self._count(quota, player, PROFILE_CHANGES, "request.own-quota")
            await self._count(quota, address, self._settings.rooms_per_address, "request.quota")

    async def watch_memory(self) -> None:
        while True:
            with contextlib.suppress(Unavailable, Rejected):
                self.memory_used = await self._store.memory_used()
            await asyncio.sleep(1)

    async def _count(self, quota: Quota, who: str, limit: int, reason: str) -> None:
        if await self._store.count_use(f"{keys.MADE}{quota}:{hashed(who)}", 3600) > limit:
            what = {"rooms": "new rooms", "profile": "changes to profiles"}.get(quota, quota)
            message = f"too many {what}: the limit is {limit} an hour"
            raise Refusal("busy", reason, message, limit=limit)
