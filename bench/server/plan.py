"""How big a run is."""

from dataclasses import dataclass
from pathlib import Path

PERIOD = 3.0  # seconds between a room's moves, at a human pace


@dataclass(frozen=True)
class Plan:
    rounds: int = 5
    seconds: float = 1  # of a round flat out; paced rounds are multiples of it
    passes: int = 3  # for what needs a fresh server each time
    rooms: int = 200
    many_rooms: int = 5000
    spectators: int = 1000
    hard_rooms: int = 50
    archive: int = 100_000  # finished matches
    fsync: str = "always"
    profile: Path | None = None


QUICK = Plan(
    rounds=3,
    seconds=0.5,
    passes=1,
    rooms=30,
    many_rooms=500,
    spectators=100,
    hard_rooms=10,
    archive=5000,
)
