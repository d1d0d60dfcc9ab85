"""A key with its value and expiry, apart from any store: what disks and backups hold."""

import time
from typing import NamedTuple


class Entry(NamedTuple):
    key: str
    value: bytes | dict[str, float]  # a string or a sorted set
    expires: int | None  # in Unix milliseconds


def unix_ms() -> int:
    return time.time_ns() // 1_000_000


def entry_from(key: str, life: int, value: bytes | list[bytes]) -> Entry:
    """From Redis's replies: PTTL, and GET or ZRANGE WITHSCORES."""
    # -1 is for ever. -2 is a key that expired after its value was read, and must stay expired.
    expires = None if life == -1 else unix_ms() + life
    if isinstance(value, bytes):
        return Entry(key, value, expires)
    pairs = zip(value[::2], value[1::2], strict=True)
    return Entry(key, {member.decode(): float(score) for member, score in pairs}, expires)
