"""Making rooms: for a friend, the CPU or a lesson, by quick match, or as a rematch."""

import asyncio
import contextlib
import secrets
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from importlib.resources import files
from weakref import WeakValueDictionary

from koikoi.engine.reader import read_record
from koikoi.engine.rules import Rules

from .codes import new_code
from .game_time import GameTime
from .hub import Hub
from .refusal import Refusal
from .room import Kind, Lesson, Level, Room, Seat, Setup, cancel, new_room, sit
from .rooms import Rooms
from .settings import Settings
from .store import keys
from .store.commit import Commit
from .store.documents import Document
from .store.errors import Rejected, Unavailable
from .store.races import until_won
from .store.store import Store

QUICK_CLOCK = 60
FULL_MEMORY = 0.8  # new rooms stop here, so that running matches can finish


class Seeker(Document):
    """The one room that waits for an opponent under a rule set."""

    room: str


class Matchmaking:
    def __init__(
        self, store: Store, rooms: Rooms, hub: Hub, game_time: GameTime, settings: Settings
    ) -> None:
        self._store, self._rooms, self._hub = store, rooms, hub
        self._game_time, self._settings = game_time, settings
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self.memory_used = 0.0

    async def admit(self, address: str) -> None:
        """Refuse to store anything new if the store is nearly full, or the address overdoes it."""
        if self.memory_used >= FULL_MEMORY:
            raise Refusal("busy", "the server is full; running matches go on, but no new ones")
        if self._settings.limited:
            limit, key = self._settings.rooms_per_address, keys.MADE + _digest(address)
            if await self._store.count_use(key, 3600) > limit:
                raise Refusal("busy", f"too many new rooms: the limit is {limit} an hour")

    async def watch_memory(self) -> None:
        while True:
            with contextlib.suppress(Unavailable, Rejected):
                self.memory_used = await self._store.memory_used()
            await asyncio.sleep(1)

    async def for_friend(self, host: Seat, rules: Rules, clock: int | None, public: bool) -> Room:
        return await self._open(new_setup("friend", clock, public), rules, host, None)

    async def against_cpu(self, host: Seat, rules: Rules, clock: int | None, level: Level) -> Room:
        return await self._open(new_setup("cpu", clock), rules, host, Seat("", cpu=level))

    async def lesson(self, host: Seat, name: str) -> Room:
        rules, lesson = _teaching_deal(name)
        setup = new_setup("lesson")._replace(lesson=lesson)
        return await self._open(setup, rules, host._replace(entropy=""), Seat("", cpu="easy"))

    async def seek(self, seeker: Seat, rules: Rules, gone: Callable[[], bool]) -> Room:
        """Join the player who waits under these rules, or become the one who waits."""
        if paired := await self._just_paired(seeker.player, rules):
            return paired
        key = keys.SEEK + _digest(repr(sorted(rules.in_full().items())))
        # Seekers on one process take turns, which leaves only the processes to race.
        async with self._queues.setdefault(key, asyncio.Lock()):
            if gone():
                raise Refusal("stale", "you left while waiting for your turn to seek")
            return await until_won(lambda: self._try_seek(key, seeker, rules))

    async def rematch(self, code: str, player: str) -> str:
        return await until_won(lambda: self._try_rematch(code, player))

    async def _try_rematch(self, code: str, player: str) -> str | None:
        old = await self._rooms.read(code)
        room = old.room
        room.own_seat(player)
        if room.rematch:
            return room.rematch
        first, second = (seat and _reserved(seat) for seat in room.seats)
        if room.status != "over" or room.cancelled:
            raise Refusal("illegal", "a rematch needs a finished match")
        if room.setup.tournament:
            raise Refusal("illegal", "a tournament chooses your next opponent")
        if not (first and second and first.player and (second.player or second.cpu)):
            raise Refusal("illegal", "your opponent has left the club")
        setup = new_setup("cpu" if second.cpu else "friend", room.setup.clock)
        following = new_room(new_code(), setup, room.match.rules, first, second)
        commit = Commit()
        await self._rooms.stage(commit, None, following)
        saved = await self._rooms.save(commit, old, room._replace(rematch=following.code))
        return saved.rematch if saved else None

    async def _open(self, setup: Setup, rules: Rules, host: Seat, other: Seat | None) -> Room:
        async def attempt() -> Room | None:  # it loses only if the code is taken
            room = new_room(new_code(), setup, rules, host, other)
            return await self._rooms.save(Commit(), None, room)

        return await until_won(attempt)

    async def _just_paired(self, player: str, rules: Rules) -> Room | None:
        """A seek whose reply was lost comes again, and must not leave a clock running unseen."""
        for code in await self._store.listed(keys.PLAYING + player, keys.ROOM, 1):
            saved = await self._rooms.find(code)
            if saved and (room := saved.room).setup.kind == "quick" and room.match.rules == rules:
                seat = room.seat_of(player)
                if room.seats[1] and seat is not None and not room.has_moved(seat):
                    return room
        return None

    async def _try_seek(self, key: str, seeker: Seat, rules: Rules) -> Room | None:
        commit = Commit()
        pointer, revision = await self._store.load(Seeker, key)
        commit.guard(key, revision)
        waiting = await self._rooms.find(pointer.room) if pointer else None
        if waiting and waiting.room.status == "waiting" and not waiting.room.seats[1]:
            room = waiting.room
            if room.seat_of(seeker.player) is not None:
                return room
            if (await self._hub.who_is_in(room.code)).seats[0]:
                commit.delete(key)
                return await self._rooms.save(
                    commit, waiting, sit(room, seeker, self._game_time.now())
                )
            if not await self._rooms.save(Commit(), waiting, cancel(room)):
                return None
        room = new_room(new_code(), new_setup("quick", QUICK_CLOCK, True), rules, seeker, None)
        commit.put(key, Seeker(room=room.code).encode(), self._settings.abandon_seconds)
        # Present from the same instant, or the next seeker could think that this one had left.
        commit.attend(room.code, self._store.process, 1)
        return await self._rooms.save(commit, None, room)


def new_setup(kind: Kind, clock: int | None = None, public: bool = False) -> Setup:
    return Setup(kind, secrets.token_bytes(32), clock, public)


def _reserved(seat: Seat) -> Seat:
    return seat._replace(arrived=bool(seat.cpu), entropy="")


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


@cache
def _teaching_deal(name: str) -> tuple[Rules, Lesson]:
    match = read_record(files("koikoi.seeds").joinpath(f"{name}.json").read_bytes()).match
    return match.rules, Lesson(*match.played()[0])
