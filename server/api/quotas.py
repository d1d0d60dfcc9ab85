"""How much an address may add to the store."""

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

# Each is counted by itself, so that using one up leaves the others.
Quota = Literal["rooms", "profile", "messages"]


class Quotas:
    def __init__(self, store: Store, settings: Settings) -> None:
        self._store, self._settings = store, settings
        self.memory_used = 0.0

    async def admit(self, address: str, quota: Quota = "rooms") -> None:
        """Refuse to store anything new if the store is nearly full, or the address overdoes it."""
        if self.memory_used >= FULL_MEMORY:
            message = "the server is full; running matches go on, but no new ones"
            raise Refusal("busy", "server.full", message)
        if self._settings.limited:
            limit = self._settings.rooms_per_address
            if await self._store.count_use(f"{keys.MADE}{quota}:{hashed(address)}", 3600) > limit:
                what = {"rooms": "new rooms", "profile": "changes to profiles"}.get(quota, quota)
                message = f"too many {what}: the limit is {limit} an hour"
                raise Refusal("busy", "request.quota", message, limit=limit)

    async def watch_memory(self) -> None:
        while True:
            with contextlib.suppress(Unavailable, Rejected):
                self.memory_used = await self._store.memory_used()
            await asyncio.sleep(1)
