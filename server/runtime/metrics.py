"""What one process counts."""

import time
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable
from typing import Any

MOVE_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0)

COUNTERS = {
    "moves": "Moves committed, the CPU's included.",
    "matches": "Matches finished.",
    "conflicts": "Room commits that lost a race and were tried again.",
    "floods": "Connections closed for flooding.",
    "outages": "Times that the store stopped answering.",
    "cpu_seconds": "CPU time of the server process.",
}
GAUGES = {
    "connections": "Open sockets.",
    "rooms": "Rooms with a viewer on the process.",
    "jobs": "Jobs that wait for a worker process, or run in one.",
    "store_memory_ratio": "Share of the store's capacity in use.",
}


class Metrics:
    """Plain numbers, because a move should not pay for a lock and a label lookup."""

    def __init__(self) -> None:
        self.moves = self.matches = self.conflicts = self.floods = self.outages = 0
        self.refusals: Counter[str] = Counter()
        self.gauges: dict[str, Callable[[], float]] = {}
        self._move_counts = [0] * (len(MOVE_BUCKETS) + 1)
        self._move_seconds = 0.0

    @property
    def cpu_seconds(self) -> float:
        return time.process_time()

    def count_move(self, seconds: float) -> None:
        self.moves += 1
        self._move_counts[bisect_left(MOVE_BUCKETS, seconds)] += 1
        self._move_seconds += seconds

    def values(self) -> dict[str, Any]:
        return (
            {name: getattr(self, name) for name in COUNTERS}
            | {name: read() for name, read in self.gauges.items()}
            | {"refusals": dict(self.refusals), "move": (self._move_counts, self._move_seconds)}
        )
