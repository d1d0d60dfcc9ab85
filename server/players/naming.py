"""Changing a name: in the profile, and in the rooms and lists that have a copy of it."""

from collections.abc import Awaitable, Callable

from ..refusal import Refusal
from ..rooms.rooms import Rooms
from ..rooms.seating import rename
from ..store import keys
from ..store.store import Store
from .lists import OWN_LISTS
from .profile import Profile
from .profiles import Profiles

LATEST_ROOMS = 20  # of each list. A player's own renames must stay cheap, however many they ask for


class Naming:
    def __init__(self, store: Store, rooms: Rooms, profiles: Profiles) -> None:
        self._store, self._rooms, self._profiles = store, rooms, profiles
        # Each is given the player, the name and `everywhere`.
        self.hooks: list[Callable[[str, str, bool], Awaitable[None]]] = []

    async def rename(self, player: str, name: str) -> Profile:
        def named(old: Profile) -> Profile:
            if not old.listed:
                raise Refusal("forbidden", "club.hidden", "a host has hidden your name")
            return old.named(name)

        return await self.change(player, named)

    async def change(
        self, player: str, change: Callable[[Profile], Profile], *, everywhere: bool = False
    ) -> Profile:
        """Finished matches keep the name that they were played under, unless `everywhere`."""
        profile = await self._profiles.edit(player, change)
        name = profile.name
        codes: list[str] = []
        for index in OWN_LISTS if everywhere else (keys.SHARED, keys.PLAYING):
            codes += await (
                self._store.members(index + player)
                if everywhere
                else self._store.range(index + player, LATEST_ROOMS)
            )
        for code in dict.fromkeys(codes):
            await self._rooms.change_if_there(code, lambda room, _: rename(room, player, name))
        for hook in self.hooks:
            await hook(player, name, everywhere)
        return profile
