"""A commit: writes that all happen, if every guarded key is still at the revision that was read."""

from collections.abc import Iterator

from . import keys
from .scripts import Arg


class Commit:
    __slots__ = ("guards", "news", "writes")

    def __init__(self) -> None:
        # Both are kept flat, as commit.lua takes them.
        self.guards: list[Arg] = []
        self.writes: list[Arg] = []
        self.news: list[bytes] = []  # for this process to hear, once the commit has held

    def guard(self, key: str, revision: bytes) -> None:
        self.guards += (key, revision)

    def put(self, key: str, value: bytes, seconds: float | None) -> None:
        if seconds is None:
            self.writes += (b"3", b"SET", key, value)
        else:
            self.writes += (b"5", b"SET", key, value, b"PX", _milliseconds(seconds))

    def delete(self, key: str) -> None:
        self.writes += (b"2", b"DEL", key)

    def expire(self, key: str, seconds: float) -> None:
        self.writes += (b"3", b"PEXPIRE", key, _milliseconds(seconds))

    def add(self, index: str, member: str, score: float) -> None:
        self.writes += (b"4", b"ZADD", index, score, member)

    def remove(self, index: str, member: str) -> None:
        self.writes += (b"3", b"ZREM", index, member)

    def trim(self, index: str, below: float) -> None:
        self.writes += (b"4", b"ZREMRANGEBYSCORE", index, b"-inf", below)

    def attend(self, code: str, process: str, attendance: int) -> None:
        self.writes += (b"4", b"HSET", keys.HERE + code, process, attendance)
        self.expire(keys.HERE + code, 86400)

    def publish_room(self, code: str) -> None:
        """Send the stored room to the other processes that show it."""
        self.writes += (b"4", b"TELL", keys.HERE + code, "r" + code, keys.ROOM + code)

    def tell(self, topic: str, message: bytes) -> None:
        """Send a message to this process, and to every other that attends `topic`."""
        self.writes += (b"3", b"TELL", keys.HERE + topic, message)
        self.news.append(message)

    def touched(self) -> Iterator[tuple[str, str | None]]:
        """Each lasting key written, with the member if only one member of it changed."""
        at = 0
        while at < len(self.writes):
            last = at + int(self.writes[at])
            command, key = self.writes[at + 1], str(self.writes[at + 2])
            if not key.startswith(keys.LIVE):
                yield key, str(self.writes[last]) if command in (b"ZADD", b"ZREM") else None
            at = last + 1


def _milliseconds(seconds: float) -> int:
    return max(1, int(seconds * 1000))
