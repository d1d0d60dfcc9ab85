"""Format 1 kept no friends. They are worked out from a player's history, once, when first asked."""

from ..rooms.rooms import Rooms
from ..store import keys
from ..store.commit import Commit
from ..store.races import until_won
from ..store.store import Store
from .friends import Friend, Friends
from .profile import ESTABLISHED_BY, Profile
from .profiles import Profiles

MATCHES_READ, AT_ONCE = 1000, 100


class CatchUp:
    def __init__(self, store: Store, rooms: Rooms, profiles: Profiles, friends: Friends) -> None:
        self._store, self._rooms, self._profiles, self._friends = store, rooms, profiles, friends

    async def profile(self, player: str) -> Profile | None:
        """The profile, with its friends and opponents counted."""
        profile = await self._profiles.get(player)
        while profile and not profile.counted:
            await until_won(lambda: self._count(player))
            profile = await self._profiles.get(player)
        return profile

    async def _count(self, player: str) -> bool:
        commit = Commit()
        [profile] = await self._profiles.many([player], commit)
        if profile is None or profile.counted:
            return True
        met = await self._met_by(player)
        others = list(met)
        mine = await self._friends.between([(player, other) for other in others], commit)
        theirs = await self._friends.between([(other, player) for other in others], commit)
        profiles = await self._profiles.many(others)
        for other, known, reverse, opponent in zip(others, mine, theirs, profiles, strict=True):
            witness = bool(met[other].rated and opponent and _is_established(opponent))
            met[other] = met[other].replace(blocked=known.blocked, witness=witness)
            self._friends.put(commit, player, other, met[other])
            self._friends.put(commit, other, player, reverse)  # so that deletion finds both
        opponents = sum(bool(friend.rated) for friend in met.values())
        witnesses = sum(friend.witness for friend in met.values())
        counted = profile.replace(counted=True, opponents=opponents, witnesses=witnesses)
        self._profiles.put(commit, player, counted)
        return await self._store.commit(commit)

    async def _met_by(self, player: str) -> dict[str, Friend]:
        met: dict[str, Friend] = {}
        matches = min(MATCHES_READ, await self._store.size(keys.HISTORY + player))
        for offset in reversed(range(0, matches, AT_ONCE)):
            page = await self._rooms.listed(keys.HISTORY + player, AT_ONCE, offset)
            for room in reversed(page.values()):
                seat = room.seat_of(player)
                other = None if seat is None else room.seats[1 - seat]
                if seat is None or not (other and other.player and room.moves):
                    continue
                friend = met.get(other.player, Friend()).after(room, seat)
                if room.rating_changes:
                    gained = friend.gained + room.rating_changes[seat]
                    friend = friend.replace(rated=friend.rated + 1, gained=gained)
                met[other.player] = friend
        return met


def _is_established(profile: Profile) -> bool:
    """Before it is counted, its matches stand in for its opponents."""
    return profile.established if profile.counted else profile.skill.games >= ESTABLISHED_BY
