"""Record files, which arrive in pieces. A socket keeps the last that it opened, to study it."""

from collections import Counter

from koikoi.engine.fields import Fields
from koikoi.engine.json_file import MAX_BYTES, too_large
from koikoi.engine.match import Match
from koikoi.engine.reader import read_record
from koikoi.engine.record import Record, write_record

from ..live.visitor import Visitor
from ..refusal import Refusal
from ..runtime.pool import Pool
from .replays import replay

BYTES_IN_ALL = 32 * MAX_BYTES


class Uploads:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._unfinished: dict[Visitor, bytearray] = {}  # the longest idle first
        self._bytes = 0
        self._dropped: set[Visitor] = set()
        self._opened: dict[Visitor, str] = {}  # written again, which makes it a few kilobytes

    def add(self, sender: Visitor, piece: bytes, offset: int | None) -> None:
        """After a refusal the sender has no pieces here."""
        dropped, data = sender in self._dropped, self.take(sender)
        if offset == 0:
            data.clear()
        elif dropped or offset not in (None, len(data)):
            raise _dropped()
        data += piece
        if len(data) > MAX_BYTES:
            raise too_large()
        self._unfinished[sender] = data
        self._bytes += len(data)
        if self._bytes > BYTES_IN_ALL:
            self._make_room()
            if sender in self._dropped:
                self.take(sender)
                raise _dropped()

    def take(self, sender: Visitor) -> bytearray:
        self._dropped.discard(sender)
        data = self._unfinished.pop(sender, bytearray())
        self._bytes -= len(data)
        return data

    async def open(self, sender: Visitor, asker: str) -> Fields:
        self._opened.pop(sender, None)
        fields, self._opened[sender] = await self._pool.run(asker, _read, self.take(sender))
        return fields

    def finished_match(self, sender: Visitor) -> Match:
        if sender not in self._opened:
            raise Refusal("illegal", "study.no-upload", "name a room, or upload a record first")
        match = read_record(self._opened[sender]).match
        if not match.over:  # it may be the first months of a match that is still being played
            raise not_over()
        return match

    def part_from(self, sender: Visitor) -> None:
        self.take(sender)
        self._opened.pop(sender, None)

    def _make_room(self) -> None:
        """Nobody is turned away: the address that holds the most loses its longest idle uploads."""
        held: Counter[str] = Counter()
        for visitor, data in self._unfinished.items():
            held[visitor.connection.address] += len(data)
        [(address, _)] = held.most_common(1)
        for visitor in list(self._unfinished):
            if self._bytes <= BYTES_IN_ALL - MAX_BYTES // 4:
                break
            if visitor.connection.address == address:
                self.take(visitor)
                self._dropped.add(visitor)


def not_over() -> Refusal:
    return Refusal("forbidden", "study.not-over", "the match is not over yet")


def _dropped() -> Refusal:
    message = "the earlier pieces of the file are gone; send it again"
    return Refusal("busy", "study.upload-dropped", message)


def _read(data: bytearray) -> tuple[Fields, str]:
    record = read_record(bytes(data))
    return replay(record) | {"over": record.match.over}, write_record(Record(record.match))
