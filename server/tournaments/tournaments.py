"""Runs tournaments. A leased job reads the round's rooms, and pairs the next round when it ends."""

import asyncio
import time
from collections.abc import Callable

from koikoi.engine.fields import Fields
from koikoi.engine.rules import parse_rules

from ..codes import is_code, new_code
from ..jobs.timers import clear_timer, set_timer
from ..live.core import Core
from ..refusal import Refusal
from ..rooms.play import call_off
from ..rooms.room import Seat, new_room, new_setup
from ..rooms.stored import StoredRoom
from ..store import keys
from ..store.commit import Commit
from ..store.documents import ABSENT, revision_of
from ..store.races import until_won
from .feed import TournamentFeed
from .pairing import next_round
from .tournament import Pairing, Tournament, anonymise, rename, with_results

TICK_MS = 500
ROUND_PAUSE_MS = 10_000


class Tournaments:
    def __init__(self, core: Core) -> None:
        self._store, self._rooms = core.store, core.rooms
        self._game_time, self._settings = core.game_time, core.settings
        self.feed = TournamentFeed(core.store)
        self._changing = asyncio.Lock()

    async def stored(self, code: str) -> bytes:
        value = await self._store.get(keys.TOURNAMENT + code) if is_code(code) else None
        if value is None:
            raise Refusal(
                "not_found",
                "tournament.not-found",
                "there is no such tournament; it may have expired",
            )
        return value

    async def read(self, code: str) -> Tournament:
        return Tournament.decode(await self.stored(code))

    async def organise(self, event: Tournament) -> str:
        async def attempt() -> str | None:
            code, commit = new_code(), Commit()
            self._put(commit, code, ABSENT, event)
            self._list(commit, code, event.organiser)
            return code if await self._store.commit(commit) else None

        return await until_won(attempt)

    async def change(
        self, code: str, command: Callable[[Tournament], Tournament], joining: str | None = None
    ) -> None:
        async def attempt() -> bool:
            value, commit = await self.stored(code), Commit()
            self._put(commit, code, revision_of(value), command(Tournament.decode(value)))
            if joining:
                self._list(commit, code, joining)
            return await self._store.commit(commit)

        # A roomful enters at once. Taking turns here leaves only the processes to race.
        async with self._changing:
            await until_won(attempt)

    async def forget(self, player: str) -> None:
        for code in await self._store.members(keys.ENTERED + player):
            if await self._store.get(keys.TOURNAMENT + code):
                await self.change(code, lambda event: anonymise(event, player, new_code(24)))
        commit = Commit()
        commit.delete(keys.ENTERED + player)
        await self._store.commit(commit)

    async def rename(self, player: str, name: str) -> None:
        for code, value in (
            await self._store.listed(keys.ENTERED + player, keys.TOURNAMENT, 20)
        ).items():
            if value:
                await self.change(code, lambda event: rename(event, player, name))

    async def export(self, player: str) -> Fields:
        return {"tournaments": await self._store.members(keys.ENTERED + player)}

    async def tick(self, code: str) -> None:
        await until_won(lambda: self._try_tick(code))

    async def _try_tick(self, code: str) -> bool:
        commit = Commit()
        old, revision = await self._store.load(Tournament, keys.TOURNAMENT + code)
        event = await self._advance(commit, code, old) if old and old.status == "running" else old
        if event and event != old:
            self._put(commit, code, revision, event)
        else:
            commit.guard(keys.TOURNAMENT + code, revision)
            self._schedule(commit, code, event)
        return await self._store.commit(commit)

    async def _advance(self, commit: Commit, code: str, event: Tournament) -> Tournament:
        codes = [pairing.room for pairing in event.unfinished if pairing.room]
        values = await self._store.get_many([keys.ROOM + room for room in codes])
        rooms = [StoredRoom.decode(value) if value else None for value in values]
        event = with_results(event, dict(zip(codes, rooms, strict=True)))
        now = self._game_time.now()
        for room, stored in zip(codes, rooms, strict=True):
            if stored and stored.status == "waiting":
                await self._free_table(room, stored, event.active)
        if event.unfinished:
            return event
        if len(event.pairings) == event.rounds or len(event.active) < 2:
            return event.replace(status="over", next_round_at=None)
        if event.next_round_at is None:
            event = event.replace(next_round_at=now + int(ROUND_PAUSE_MS * self._settings.pace))
        if now < (event.next_round_at or 0):
            return event
        pairings = [
            each if each.done else await self._seat(commit, code, event, each)
            for each in await asyncio.to_thread(next_round, event, code)
        ]
        return event.replace(pairings=(*event.pairings, tuple(pairings)), next_round_at=None)

    async def _free_table(self, code: str, room: StoredRoom, active: list[str]) -> None:
        """Nobody need wait for a player who has withdrawn."""
        gone = [
            index for index, seat in enumerate(room.seats) if seat and seat.player not in active
        ]
        if gone:
            await self._rooms.change(code, lambda waiting, now: call_off(waiting, gone, now))

    async def _seat(self, commit: Commit, code: str, event: Tournament, pair: Pairing) -> Pairing:
        entrants = {entrant.player: entrant for entrant in event.entrants}
        first, second = (
            Seat(player, entrants[player].name, bot=entrants[player].bot, arrived=False)
            for player in pair.players
        )
        setup = new_setup("tournament", clock=event.clock, tournament=code)
        room = new_room(new_code(), setup, parse_rules(event.rules), first, second)
        room = room._replace(deadline=self._game_time.now() + event.wait * 1000)
        await self._rooms.stage(commit, None, room)
        return pair.replace(room=room.code)

    def _put(self, commit: Commit, code: str, revision: bytes, event: Tournament) -> None:
        commit.guard(keys.TOURNAMENT + code, revision)
        commit.put(keys.TOURNAMENT + code, event.encode(), self._settings.archive_seconds)
        self._schedule(commit, code, event)

    def _schedule(self, commit: Commit, code: str, event: Tournament | None) -> None:
        if event and event.status == "running":
            set_timer(commit, "tournament", code, self._game_time.now() + TICK_MS)
        else:
            clear_timer(commit, "tournament", code)

    def _list(self, commit: Commit, code: str, player: str) -> None:
        # It must outlive the tournament, whose own time starts again with each change.
        commit.add(keys.ENTERED + player, code, time.time())
        commit.expire(keys.ENTERED + player, 2 * self._settings.archive_seconds)
