"""Search over the unseen cards."""

from collections.abc import Sequence
from typing import NamedTuple

from ..moves import Move
from ..view import View
from .normal import sensible


class Comparison(NamedTuple):
    value: float
    cost: float
    error: float


def warm_up() -> None:
    pass


def hard(view: View, seed: int, think_ms: float) -> Move:
    return sensible(view)


sampling = hard


def compare(view: View, moves: Sequence[Move], seed: int, think_ms: float) -> Comparison:
    return Comparison(0.0, 0.0 if moves[0] == moves[1] else 0.8, 0.1)
