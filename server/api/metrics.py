"""Prometheus metrics. Each process leaves its own in the store, so any one can report them all."""

import asyncio
import contextlib
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

import msgpack
from prometheus_client import CollectorRegistry, Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector

from ..runtime.metrics import COUNTERS, GAUGES, MOVE_BUCKETS, Metrics
from ..store import keys
from ..store.commit import Commit
from ..store.errors import Rejected
from ..store.store import Store

SHARE_SECONDS = 2


async def share_metrics(metrics: Metrics, store: Store) -> None:
    while True:
        commit, own = Commit(), msgpack.packb(metrics.values())
        commit.put(keys.METRICS + store.process, own, 10 * SHARE_SECONDS)
        with contextlib.suppress(Rejected):
            await store.commit(commit)
        await asyncio.sleep(SHARE_SECONDS)


async def metrics_of_all_processes(store: Store) -> bytes:
    shared = await store.listed(keys.PROCESSES, keys.METRICS, 1000)
    workers = {process: msgpack.unpackb(value) for process, value in shared.items() if value}
    registry = CollectorRegistry()
    registry.register(_Workers(workers))
    return generate_latest(registry)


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
