"""All that is stored about people, behind one name."""

from typing import get_args

from koikoi.engine.fields import Fields

from ..rooms.room import Level
from ..rooms.rooms import Rooms
from ..rooms.summary import room_card
from ..settings import Settings
from ..store import keys
from ..store.store import Store
from .catch_up import CatchUp
from .devices import Devices
from .friends import Friends
from .naming import Naming
from .profile import Profile
from .profiles import Profiles
from .ratings import Ratings

HISTORY_PAGE = 20


class Players:
    def __init__(self, store: Store, rooms: Rooms, settings: Settings) -> None:
        self._rooms = rooms
        self.profiles = profiles = Profiles(store, settings)
        self.devices = Devices(store, profiles)
        self.naming = Naming(store, rooms, profiles)
        self.friends = Friends(store, profiles)
        self.ratings = Ratings(store, profiles, self.friends)
        self.catch_up = CatchUp(store, rooms, profiles, self.friends)

    async def summary(self, player: str) -> Fields:
        profile = await self.catch_up.profile(player) or Profile()
        return {
            "name": profile.name,
            "rating": profile.skill.rating,
            "rated_games": profile.skill.games,
            "provisional": profile.provisional,
            "cpu": {level: profile.tally_against(level)._asdict() for level in get_args(Level)},
        }

    async def history(self, player: str, offset: int) -> Fields:
        page = await self._rooms.listed(keys.HISTORY + player, HISTORY_PAGE + 1, offset)
        cards = [room_card(code, room, player) for code, room in page.items()]
        return {"history": cards[:HISTORY_PAGE], "more": len(cards) > HISTORY_PAGE}
