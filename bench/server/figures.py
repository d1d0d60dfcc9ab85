"""Figures, each a median over rounds, and their targets."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import median
from typing import Any

SCALES = {"µs": 1e6, "ms": 1e3, "%": 100, "KB": 1e-3, "MB": 1e-6}  # from seconds, shares, bytes


@dataclass(frozen=True)
class Figure:
    name: str
    unit: str
    samples: Sequence[float]
    at_least: float | None
    at_most: float | None

    @property
    def value(self) -> float:
        return median(self.samples)

    @property
    def met(self) -> bool | None:
        low, high = self.at_least, self.at_most
        if low is None and high is None:
            return None
        return (low is None or self.value >= low) and (high is None or self.value <= high)

    def fields(self) -> dict[str, Any]:
        return vars(self) | {"value": self.value, "met": self.met}

    def cells(self) -> list[str]:
        low, high = min(self.samples), max(self.samples)
        bounds = (("≥", self.at_least), ("≤", self.at_most))
        return [
            self.name,
            f"{_written(self.value)} {self.unit}".strip(),
            f"{_written(low)} to {_written(high)}" if len(self.samples) > 1 else "",
            ", ".join(f"{sign} {bound:g}" for sign, bound in bounds if bound is not None),
            {True: "met", False: "**missed**", None: ""}[self.met],
        ]


def figure(
    name: str,
    unit: str,
    samples: Iterable[float],
    at_least: float | None = None,
    at_most: float | None = None,
) -> Figure:
    """Samples are in seconds, shares or bytes; the bounds are in `unit`."""
    return Figure(name, unit, [x * SCALES.get(unit, 1) for x in samples], at_least, at_most)


def ratios(above: Iterable[float], below: Iterable[float]) -> list[float]:
    """Round by round, so that a noisy spell weighs on both sides."""
    return [a / b for a, b in zip(above, below, strict=True)]


def p99(values: Sequence[float]) -> float:
    return sorted(values)[math.ceil(0.99 * len(values)) - 1]


def delays(name: str, rounds: Sequence[Sequence[float]]) -> list[Figure]:
    return [
        figure(f"{name}, median", "ms", map(median, rounds)),
        figure(f"{name}, p99", "ms", map(p99, rounds)),
    ]


def _written(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
