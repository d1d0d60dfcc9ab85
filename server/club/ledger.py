"""What a room's start and end mean for the club: lists, history and ratings.

All of it joins the room's own commit, so a result counts exactly once, whatever crashes.
"""

import time

from ..room import Room, Seat
from ..settings import Settings
from ..store import keys
from ..store.commit import Commit
from ..store.store import Store
from .profile import Profile, Tally, profiles_to_change, put_profile
from .rating import rate


class Ledger:
    def __init__(self, store: Store, settings: Settings) -> None:
        self._store, self._settings = store, settings

    async def record(self, commit: Commit, old: Room | None, room: Room) -> Room:
        if old and old.status == "over":
            return room
        now, code, status = time.time(), room.code, room.status
        people = {index: seat for index, seat in enumerate(room.seats) if seat and seat.player}
        if room.setup.public:
            is_open = status == "waiting" and not room.seats[1]
            _list(commit, keys.OPEN_ROOMS, code, now if is_open else None)
            _list(commit, keys.LIVE_ROOMS, code, now if status == "playing" else None)
        for seat in people.values():
            playing = keys.PLAYING + seat.player
            _list(commit, playing, code, None if status == "over" else now)
            commit.expire(playing, self._settings.abandon_seconds + self._settings.archive_seconds)
        if status != "over":
            return room
        room = room._replace(ended=int(now))
        return room if room.cancelled else await self._settle(commit, room, people, now)

    async def _settle(
        self, commit: Commit, room: Room, people: dict[int, Seat], now: float
    ) -> Room:
        winner, kept = room.match.winner, self._settings.archive_seconds
        players = [seat.player for seat in people.values()]
        stored = await profiles_to_change(self._store, commit, *players)
        profiles = {}
        for (index, seat), profile in zip(people.items(), stored, strict=True):
            history = keys.HISTORY + seat.player
            commit.add(history, room.code, now)
            commit.trim(history, now - kept)
            commit.expire(history, kept)
            profiles[index] = profile or Profile(name=seat.name)

        opponent = room.seats[1]
        if room.setup.kind == "cpu" and opponent and opponent.cpu:
            won, lost, drawn = profiles[0].cpu.get(opponent.cpu, Tally())
            tally = Tally(won + (winner == 0), lost + (winner == 1), drawn + (winner is None))
            profiles[0] = profiles[0].replace(cpu=profiles[0].cpu | {opponent.cpu: tally})
        forfeit = room.match.forfeit
        # A locked phone can be paired, and lose on time without ever seeing the match.
        unseen = forfeit and forfeit.reason == "timeout" and not room.has_moved(forfeit.seat)
        if room.rated and len(profiles) == 2 and not unseen:
            before = profiles[0].skill, profiles[1].skill
            after = rate(*before, winner)
            for index, skill in enumerate(after):
                profiles[index] = profiles[index].replace(skill=skill)
                commit.add(keys.RATINGS, people[index].player, skill.points)
            first, second = (
                new.points - old.points for old, new in zip(before, after, strict=True)
            )
            room = room._replace(rating_changes=(first, second))

        for index, profile in profiles.items():
            put_profile(commit, people[index].player, profile, self._settings)
        return room


def _list(commit: Commit, index: str, code: str, since: float | None) -> None:
    if since is None:
        commit.remove(index, code)
    else:
        commit.add(index, code, since)
