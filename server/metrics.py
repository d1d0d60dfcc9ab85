"""Prometheus metrics. Each process leaves its own in the store, so any one can report them all."""

import asyncio
import contextlib
import time
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import Any

import msgpack
from prometheus_client import CollectorRegistry, Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector

from .store import keys
from .store.commit import Commit
from .store.errors import Rejected
from .store.store import Store

SHARE_SECONDS = 2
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
    "store_memory_ratio": "Share of Redis's maxmemory in use.",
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

    async def share(self, store: Store) -> None:
        while True:
            commit = Commit()
            commit.put(keys.METRICS + store.process, msgpack.packb(self._own()), 10 * SHARE_SECONDS)
            with contextlib.suppress(Rejected):
                await store.commit(commit)
            await asyncio.sleep(SHARE_SECONDS)

    async def of_all_processes(self, store: Store) -> bytes:
        shared = await store.listed(keys.PROCESSES, keys.METRICS, 1000)
        workers = {process: msgpack.unpackb(value) for process, value in shared.items() if value}
        registry = CollectorRegistry()
        registry.register(_Workers(workers))
        return generate_latest(registry)

    def _own(self) -> dict[str, Any]:
        return (
            {name: getattr(self, name) for name in COUNTERS}
            | {name: read() for name, read in self.gauges.items()}
            | {"refusals": dict(self.refusals), "move": (self._move_counts, self._move_seconds)}
        )


class _Workers(Collector):
    """One series for each process, so that a restart is a new series and never a falling sum.

    Even the answering process reports what it last shared: a fresher figure of its own would make
    a counter seem to fall when the next scrape reaches another process.
    """

    def __init__(self, workers: dict[str, dict[str, Any]]) -> None:
        self._workers = workers

    def collect(self) -> Iterator[Metric]:
        for kind, names in ((CounterMetricFamily, COUNTERS), (GaugeMetricFamily, GAUGES)):
            for name, meaning in names.items():
                family = kind(f"koikoi_{name}", meaning, labels=["worker"])
                for worker, values in self._workers.items():
                    family.add_metric([worker], values.get(name, 0))
                yield family
        refusals = CounterMetricFamily(
            "koikoi_refusals", "Requests answered with an error.", labels=["worker", "code"]
        )
        moves = HistogramMetricFamily(
            "koikoi_move_seconds", "Time to apply and commit a move.", labels=["worker"]
        )
        for worker, values in self._workers.items():
            for code, count in values["refusals"].items():
                refusals.add_metric([worker, code], count)
            counts, seconds = values["move"]
            bounds = [*map(str, MOVE_BUCKETS), "+Inf"]
            moves.add_metric([worker], list(zip(bounds, accumulate(counts), strict=True)), seconds)
        yield from (refusals, moves)
