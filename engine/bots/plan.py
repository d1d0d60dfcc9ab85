"""How a search is to be made."""

from collections.abc import Sequence
from typing import NamedTuple

from .habits import Habit


class Plan(NamedTuple):
    effort: int  # as playouts/values.h counts it
    worth: Sequence[float]  # of each margin from -MOST_POINTS to MOST_POINTS
    bars: tuple[Sequence[float], Sequence[float]] | None  # None plays out by rule of thumb
    habits: tuple[Habit, Habit] | None = None  # None deals the unseen cards uniformly
    drops: bool = False  # whether hopeless moves are dropped
    casual: float = 0  # the share of deals in which a person plays by rule of thumb
    head_start: int = 0  # how many deals the network's own opinion of a move counts for
    trust: float = 0  # how much of a playout's luck, as the network sees it, is taken off
