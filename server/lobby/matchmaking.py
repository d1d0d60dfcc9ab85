"""Making a room for two particular people: by a challenge, or as a rematch."""

from koikoi.engine.rules import Rules

from ..codes import hashed, new_code
from ..live.core import Core
from ..live.room_sync import tell_changed
from ..refusal import Refusal
from ..rooms.room import Room, Seat, Setup, new_room, new_setup
from ..rooms.seating import close, decline
from ..store import keys
from ..store.commit import Commit
from ..store.races import until_won
from .pointer import follow_pointers, set_pointer


class Matchmaking:
    def __init__(self, core: Core) -> None:
        self._core, self._rooms, self._players = core, core.rooms, core.players

    async def challenge(self, asker: Seat, player: str, setup: Setup, rules: Rules) -> Room:
        """One waits for each pair: asking again names it, or replaces it if the terms differ."""
        if player == asker.player:
            raise not_yourself()
        profile = await self._players.profiles.get(player)
        if profile.banned if profile else not await self._core.presence.online([player]):
            raise no_such_player()
        await self._players.friends.check_welcome(asker.player, player)
        name, rating = (profile.name, profile.skill.rating) if profile else ("", None)
        other = Seat(player, name, rating=rating if setup.rated else None, arrived=False)
        key = _challenge_key(asker.player, player)

        async def attempt() -> Room | None:
            commit = Commit()
            [waiting] = await follow_pointers(self._core, commit, key)
            if waiting:
                room = waiting.room
                if (room.match.rules, room.setup._replace(secret=setup.secret)) == (rules, setup):
                    return room
                if not await self._rooms.save(Commit(), waiting, close(room)):
                    return None
            room = new_room(new_code(), setup, rules, asker, other)
            set_pointer(self._core, commit, key, room.code)
            return await self._rooms.save(commit, None, room)

        return await until_won(attempt)

    async def decline_all(self, player: str, asker: str) -> None:
        """Turn down whatever one player is offering another."""
        for code, room in (await self._rooms.listed(keys.PLAYING + player, 100)).items():
            seat = room.seat_of(asker)
            if room.status == "waiting" and seat is not None and seat == room.setup.asker:
                await self._rooms.change(
                    code, lambda new, _: decline(new, player) if new.status == "waiting" else new
                )

    async def rematch(self, code: str, player: str) -> str:
        return await until_won(lambda: self._try_rematch(code, player))

    async def reopen_rematch(self, commit: Commit, old: Room | None, room: Room) -> Room:
        """A milestone hook: once an offer is called off, either player may make another."""
        if room.setup.previous and room.cancelled and old and old.status == "waiting":
            previous = await self._rooms.find(room.setup.previous)
            if previous and previous.room.rematch == room.code:
                await self._rooms.stage(commit, previous, previous.room._replace(rematch=None))
                tell_changed(commit, previous.room.code)
        return room

    async def _try_rematch(self, code: str, player: str) -> str | None:
        old = await self._rooms.read(code)
        room, asker = old.room, old.room.own_seat(player)
        if room.rematch and (made := await self._rooms.find(room.rematch)) and made.room.kept:
            return room.rematch
        if room.status != "over" or room.cancelled:
            raise Refusal("illegal", "rematch.unfinished", "a rematch needs a finished match")
        if room.setup.tournament:
            raise Refusal(
                "illegal", "rematch.tournament", "a tournament chooses your next opponent"
            )
        other, setup = room.seats[1 - asker], room.setup
        profile = other and other.player and await self._players.profiles.get(other.player)
        if not (other and (other.player or other.cpu)) or (profile and profile.banned):
            raise Refusal("illegal", "rematch.gone", "your opponent has left the club")
        if other.cpu:
            self._core.cpu_turns.check_level(other.cpu)
            setup = new_setup("cpu", clock=setup.clock, previous=code)
        else:
            await self._players.friends.check_welcome(player, other.player)
            terms = {"clock": setup.clock, "days": setup.days, "rated": setup.rated}
            setup = new_setup("friend", asker=asker, previous=code, **terms)
        first, second = [
            await self._reserved(seat, setup, arrived=bool(setup.days) and index == asker)
            for index, seat in enumerate(room.seats)
            if seat
        ]
        if first.cpu:  # a person always has the first seat against the CPU
            first, second = second, first
        following, commit = new_room(new_code(), setup, room.match.rules, first, second), Commit()
        await self._rooms.stage(commit, None, following)
        saved = await self._rooms.save(commit, old, room._replace(rematch=following.code))
        return saved.rematch if saved else None

    async def _reserved(self, seat: Seat, setup: Setup, arrived: bool) -> Seat:
        if seat.cpu:
            return seat
        if profile := await self._players.profiles.get(seat.player):
            seat = seat._replace(name=profile.name, rating=profile.skill.rating)
        return seat._replace(
            arrived=arrived, entropy="", rating=seat.rating if setup.rated else None
        )


def not_yourself() -> Refusal:
    return Refusal("illegal", "friend.yourself", "you cannot do that to yourself")


def no_such_player() -> Refusal:
    return Refusal("not_found", "player.not-found", "there is no such player")


def _challenge_key(asker: str, player: str) -> str:
    return keys.CHALLENGE + hashed(f"{asker}:{player}")
