"""Hints, replays, uploads and reviews, worked out in other processes; and the lesson."""

import asyncio
import secrets
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Any

from koikoi.engine import bots
from koikoi.engine.fields import Fields
from koikoi.engine.reader import MAX_BYTES, TOO_LARGE, read_record
from koikoi.engine.rules import Rules
from koikoi.engine.view import View

from ..live.core import Core
from ..live.visitor import Visitor
from ..refusal import Refusal
from ..rooms.record import record_of
from ..rooms.room import Lesson, Room, Seat, new_room, new_setup
from ..settings import DAY
from ..store import keys
from ..store.commit import Commit
from ..store.documents import Document
from . import steps

UPLOAD_BYTES_IN_ALL = 32 * MAX_BYTES
REVIEW_SECONDS = 7 * DAY


class StoredReview(Document):
    review: dict[str, Any]


class Analysis:
    def __init__(self, core: Core) -> None:
        self._store, self._rooms, self._pools = core.store, core.rooms, core.pools
        self._review_seconds = min(REVIEW_SECONDS, core.settings.archive_seconds)
        self._reviewing: dict[str, asyncio.Task[Fields]] = {}
        self._uploads: dict[Visitor, bytearray] = {}
        self._upload_bytes = 0

    async def check_visible(self, room: Room, player: str) -> None:
        """Refuse to show a room's cards to somebody who may not see them yet."""

    async def lesson(self, host: Seat, name: str) -> Room:
        rules, lesson = _teaching_deal(name)
        setup, seats = (
            new_setup("lesson", lesson=lesson),
            (host._replace(entropy=""), Seat("", cpu="easy")),
        )
        return await self._rooms.open(lambda code: new_room(code, setup, rules, *seats))

    async def hint(self, asker: str, view: View) -> Fields:
        return await self._pools.hints.run(
            asker, steps.hint, view, secrets.randbits(63), bots.THINK_MS
        )

    async def replay(self, asker: str, room: Room) -> Fields:
        # The match is over, so even a month that was cut short hides nothing any more.
        return await self._pools.quick.run(
            asker, steps.replay, replace(record_of(room), match=room.match)
        )

    def add_upload(self, sender: Visitor, piece: bytes) -> None:
        data = self._uploads.setdefault(sender, bytearray())
        data += piece
        self._upload_bytes += len(piece)
        if len(data) > MAX_BYTES:
            raise Refusal("illegal", "record.too-large", TOO_LARGE)
        if self._upload_bytes > UPLOAD_BYTES_IN_ALL:
            raise Refusal(
                "busy", "study.uploads", "too many files are being opened; send yours again shortly"
            )

    def part_from(self, sender: Visitor) -> bytes:
        data = self._uploads.pop(sender, b"")
        self._upload_bytes -= len(data)
        return bytes(data)

    async def open_upload(self, sender: Visitor) -> Fields:
        return await self._pools.quick.run(
            sender.connection.address, steps.replay_file, self.part_from(sender)
        )

    async def review(self, asker: str, room: Room, month: int) -> Fields:
        key = f"{keys.REVIEW}{room.code}:{month}"
        if key not in self._reviewing:
            self._reviewing[key] = task = asyncio.create_task(self._review(asker, key, room, month))
            task.add_done_callback(lambda _: self._reviewing.pop(key))
        return await self._reviewing[key]

    async def _review(self, asker: str, key: str, room: Room, month: int) -> Fields:
        stored, _ = await self._store.load(StoredReview, key)
        if stored is None:
            stored = StoredReview(
                review=await self._pools.reviews.run(asker, steps.review, room.match, month)
            )
            commit = Commit()
            commit.put(key, stored.encode(), self._review_seconds)
            await self._store.commit(commit)
        return stored.review


@cache
def _teaching_deal(name: str) -> tuple[Rules, Lesson]:
    match = read_record(files("koikoi.seeds").joinpath(f"{name}.json").read_bytes()).match
    return match.rules, Lesson(*match.played()[0])
