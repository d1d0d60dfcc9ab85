"""A player's own data: name, history, devices, export and deletion; and the leaderboard."""

from collections.abc import Callable
from typing import get_args

from koikoi.engine.fields import Fields

from ..codes import new_code
from ..refusal import Refusal
from ..room import Level, Room, anonymise, cancel
from ..rooms import Rooms
from ..settings import Settings
from ..store import keys
from ..store.commit import Commit
from ..store.documents import ABSENT, Document
from ..store.races import until_won
from ..store.store import Store
from ..stored_room import StoredRoom
from ..views import room_card
from .identity import hashed, new_token
from .profile import Profile, Tally, profiles_to_change, put_profile

HISTORY_PAGE = 20
LEADERS = 100
LINK_SECONDS = 600
MAX_DEVICES = 20  # linking one more signs out the oldest
EVERYTHING = 1_000_000


class Owner(Document):
    """Whose a link or a linked device is."""

    player: str


class Players:
    def __init__(self, store: Store, rooms: Rooms, settings: Settings) -> None:
        self._store, self._rooms, self._settings = store, rooms, settings

    async def identify(self, token: str) -> str:
        owner, _ = await self._store.load(Owner, keys.DEVICE + hashed(token))
        return owner.player if owner else hashed(token)

    async def profile(self, player: str) -> Profile | None:
        return (await self._store.load(Profile, keys.PLAYER + player))[0]

    async def rating(self, player: str) -> int | None:
        profile = await self.profile(player)
        return profile.skill.rating if profile else None

    async def rename(self, player: str, name: str) -> None:
        await until_won(lambda: self._change(Commit(), player, lambda old: old.replace(name=name)))

    async def summary(self, player: str) -> Fields:
        profile = await self.profile(player) or Profile()
        return {
            "name": profile.name,
            "rating": profile.skill.rating,
            "rated_games": profile.skill.games,
            "cpu": {level: profile.cpu.get(level, Tally())._asdict() for level in get_args(Level)},
        }

    async def history(self, player: str, offset: int) -> Fields:
        page = await self._store.listed(keys.HISTORY + player, keys.ROOM, HISTORY_PAGE + 1, offset)
        # The oldest may have left the archive already.
        kept = [(code, value) for code, value in page.items() if value]
        cards = [room_card(code, StoredRoom.decode(value), player) for code, value in kept]
        return {"history": cards[:HISTORY_PAGE], "more": len(cards) > HISTORY_PAGE}

    async def stored_rooms(self, player: str, index: str) -> dict[str, bytes]:
        listed = await self._store.listed(index + player, keys.ROOM, EVERYTHING)
        return {code: value for code, value in listed.items() if value}

    async def leaders(self) -> list[Fields]:
        leaders, expired = [], Commit()
        for player, value in (await self._store.listed(keys.RATINGS, keys.PLAYER, LEADERS)).items():
            if value:
                profile = Profile.decode(value)
                standing = {"rating": profile.skill.points, "games": profile.skill.games}
                leaders.append({"player": player, "name": profile.name, **standing})
            else:
                expired.guard(keys.PLAYER + player, ABSENT)
                expired.remove(keys.RATINGS, player)
        if expired.writes:
            await self._store.commit(expired)
        return leaders

    async def make_link(self, player: str) -> str:
        code, commit = new_code(20), Commit()
        commit.put(keys.LINK + hashed(code), Owner(player=player).encode(), LINK_SECONDS)
        await self._store.commit(commit)
        return code

    async def redeem(self, code: str) -> str:
        key, token = keys.LINK + hashed(code), new_token()

        async def attempt() -> bool:
            owner, revision = await self._store.load(Owner, key)
            if owner is None:
                raise Refusal("not_found", "this link was already used, or has expired")
            commit = Commit()
            commit.guard(key, revision)
            commit.delete(key)
            commit.put(keys.DEVICE + hashed(token), owner.encode(), None)

            def add_device(profile: Profile) -> Profile:
                devices = (*profile.devices, hashed(token))
                for dropped in devices[:-MAX_DEVICES]:
                    commit.delete(keys.DEVICE + dropped)
                return profile.replace(devices=devices[-MAX_DEVICES:])

            return await self._change(commit, owner.player, add_device)

        await until_won(attempt)
        return token

    async def check_idle(self, player: str) -> None:
        for value in (await self.stored_rooms(player, keys.PLAYING)).values():
            if _binds(StoredRoom.decode(value)):
                raise Refusal("illegal", "finish or resign your running matches first")

    async def forget(self, player: str) -> None:
        """The lists go last, so that a deletion cut short by a crash can be asked for again."""

        def close(room: Room, _: int) -> Room:
            return room if room.status == "over" or _binds(room) else cancel(room)

        running = await self.stored_rooms(player, keys.PLAYING)
        for code in running:
            await self._rooms.change(code, close)
        for code in [*running, *await self._store.members(keys.HISTORY + player)]:
            if await self._rooms.find(code):
                await self._rooms.change(code, lambda room, _: anonymise(room, player))

        async def attempt() -> bool:
            commit = Commit()
            [profile] = await profiles_to_change(self._store, commit, player)
            for device in profile.devices if profile else ():
                commit.delete(keys.DEVICE + device)
            for prefix in (keys.PLAYER, keys.HISTORY, keys.PLAYING, keys.ENTERED):
                commit.delete(prefix + player)
            commit.remove(keys.RATINGS, player)
            return await self._store.commit(commit)

        await until_won(attempt)

    async def _change(
        self, commit: Commit, player: str, change: Callable[[Profile], Profile]
    ) -> bool:
        [profile] = await profiles_to_change(self._store, commit, player)
        put_profile(commit, player, change(profile or Profile()), self._settings)
        return await self._store.commit(commit)


def _binds(room: Room | StoredRoom) -> bool:
    """Whether somebody else is counting on this room."""
    against_person = room.status == "playing" and room.setup.kind in ("friend", "quick")
    return against_person or bool(room.setup.tournament)
