"""Replays, uploads, exports, QR codes and reviews: queued and limited, in other processes."""

import asyncio
from dataclasses import replace
from typing import Any

from koikoi.engine.fields import Fields
from koikoi.engine.reader import MAX_BYTES, TOO_LARGE

from . import pool_work
from .pool import Pool
from .refusal import Refusal
from .room import Room
from .settings import DAY, Settings
from .store import keys
from .store.commit import Commit
from .store.documents import Document
from .store.store import Store
from .views import record_of

WAITING_REPLAYS = 32
WAITING_REVIEWS = 48
UPLOAD_BYTES_IN_ALL = 32 * MAX_BYTES
REVIEW_SECONDS = 7 * DAY


class StoredReview(Document):
    review: dict[str, Any]


class Study:
    def __init__(self, store: Store, settings: Settings) -> None:
        self._store = store
        self._review_seconds = min(REVIEW_SECONDS, settings.archive_seconds)
        # Two pools, so that a replay never waits behind a review.
        self._replays = Pool(1, WAITING_REPLAYS)
        self._reviews = Pool(1, WAITING_REVIEWS)
        self._reviewing: dict[str, asyncio.Task[Fields]] = {}
        self._uploads: dict[object, bytearray] = {}
        self._upload_bytes = 0

    async def replay(self, room: Room) -> Fields:
        # The match is over, so even a month that was cut short hides nothing any more.
        return await self._replays.run(pool_work.replay, replace(record_of(room), match=room.match))

    async def export(self, profile: Fields, rooms: dict[str, bytes]) -> str:
        return await self._replays.run(pool_work.export, profile, rooms)

    async def qr(self, text: str) -> list[str]:
        return await self._replays.run(pool_work.qr, text)

    def add_upload(self, sender: object, piece: bytes) -> None:
        data = self._uploads.setdefault(sender, bytearray())
        data += piece
        self._upload_bytes += len(piece)
        if len(data) > MAX_BYTES:
            raise Refusal("illegal", TOO_LARGE)
        if self._upload_bytes > UPLOAD_BYTES_IN_ALL:
            raise Refusal("busy", "too many files are being opened; send yours again shortly")

    def drop_upload(self, sender: object) -> bytes:
        data = self._uploads.pop(sender, b"")
        self._upload_bytes -= len(data)
        return bytes(data)

    async def open_upload(self, sender: object) -> Fields:
        return await self._replays.run(pool_work.replay_file, self.drop_upload(sender))

    async def review(self, room: Room, month: int) -> Fields:
        key = f"{keys.REVIEW}{room.code}:{month}"
        if key not in self._reviewing:
            self._reviewing[key] = task = asyncio.create_task(self._review(key, room, month))
            task.add_done_callback(lambda _: self._reviewing.pop(key))
        return await self._reviewing[key]

    def close(self) -> None:
        self._replays.close()
        self._reviews.close()

    async def _review(self, key: str, room: Room, month: int) -> Fields:
        stored, _ = await self._store.load(StoredReview, key)
        if stored is None:
            stored = StoredReview(
                review=await self._reviews.run(pool_work.review, room.match, month)
            )
            commit = Commit()
            commit.put(key, stored.encode(), self._review_seconds)
            await self._store.commit(commit)
        return stored.review
