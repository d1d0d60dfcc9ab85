"""Game time as it is stored. redis/poll.lua advances it by the same rule."""

from typing import NamedTuple, Self

LEASE_MS = 5000  # a job comes due again this long after it was claimed, unless it was done
ALIVE_MS = 4000  # a process that has not polled for this long is taken for dead
OUTAGE_MS = 1500  # a longer gap between polls is an outage, which must cost nobody time
OUTAGE_COUNTS_MS = 100


class Clock(NamedTuple):
    game: int
    real: int  # when it was last polled, in Unix milliseconds

    @classmethod
    def decode(cls, value: bytes | None) -> Self:
        return cls(*map(int, (value or b"0 0").split()))

    def encode(self) -> bytes:
        return b"%d %d" % self

    def polled(self, real: int) -> "Clock":
        gap = real - self.real
        return Clock(self.game + (gap if 0 <= gap <= OUTAGE_MS else OUTAGE_COUNTS_MS), real)

    def runs_at(self, real: int) -> bool:
        """Whether a server has polled lately."""
        return abs(real - self.real) < ALIVE_MS
