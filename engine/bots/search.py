"""`hard`: deal the unseen cards many times, and play each move out to the month's end."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from ..cards import CHAFF, MONTH
from ..moves import STOP, Move
from ..view import View
from . import layout
from .habits import clues
from .kernel import NETWORKS, Plan, kernel, network_for
from .landing import is_asked, landing
from .layout import MOST_POINTS
from .standing import Standing, offer

Clock = Callable[[], float]

# A budget is turned into a number of playouts, so that a seed gives the same move on any machine.
# With t turns left a playout takes about (a + b * t) * t microseconds: see bench/cpu/speed.py.
NETWORK_COST = (0.24, 0.010)
THUMB_COST = (0.02, 0.0095)
OVERTIME = 1.5  # a clock, if there is one, ends the search at this multiple of its budget

MATCH_WORTH = 50.0  # a won match, on the scale where an early point is worth about 1
POINT_WORTH = 0.005  # keeps the play sound when the match is as good as decided

CASUAL = 2  # in this many deals of four, the opponent is a club player and not an expert
HEAD_START = 200  # the deals that the network's own opinion of a move counts for
CLOSE = 10  # points

_MARGINS = range(-MOST_POINTS, MOST_POINTS + 1)


class Comparison(NamedTuple):
    """Two moves on the same deals, in points."""

    value: float  # the margin to expect after the first
    cost: float  # how much more the second gets
    error: float  # the standard error of the cost


def hard(view: View, seed: int, think_ms: float, clock: Clock | None = None) -> Move:
    late = _deadline(think_ms, clock)
    moves, standing = distinct_moves(view), Standing.of(view)
    if len(moves) == 1:
        return moves[0]
    if is_asked(view) and standing.wins(offer(view)):
        return STOP
    plan = Plan(
        _playouts(view, think_ms, NETWORK_COST),
        _worth(standing),
        _bars(view),
        clues(view),
        drops=True,
        casual=CASUAL,
        head_start=HEAD_START if _network_is_a_guide(view, standing) else 0,
    )
    return moves[int(kernel().search(view, moves, seed, plan, late).best)]


def sampling(view: View, seed: int, think_ms: float, clock: Clock | None = None) -> Move:
    """The baseline: random deals, every move on each of them, played out as `normal` would."""
    plan = Plan(_playouts(view, think_ms, THUMB_COST), _MARGINS, None, casual=4)
    best: int = kernel().search(view, view.legal, seed, plan, _deadline(think_ms, clock)).best
    return view.legal[best]


def compare(view: View, move: Move, other: Move, seed: int, think_ms: float) -> Comparison:
    moves = (move,) if move == other else (move, other)
    plan = Plan(_playouts(view, think_ms, NETWORK_COST), _MARGINS, _bars(view), clues(view))
    race = kernel().search(view, moves, seed, plan, _deadline(think_ms, None))
    value = race.sums[0] / race.deals
    if move == other:
        return Comparison(value, 0.0, 0.0)
    cost = race.sums[1] / race.deals - value
    variance = max(race.gaps[0][1] / race.deals - cost**2, 0.0)
    return Comparison(value, cost, sqrt(variance / race.deals))


def effect(view: View, move: Move) -> object:
    """The same for two moves that differ only in which of a month's chaff they use."""
    if is_asked(view):
        return move
    card, took = landing(view, move)
    return tuple(MONTH[each] if each in CHAFF else each for each in (card, *took))


def distinct_moves(view: View) -> Sequence[Move]:
    moves: dict[object, Move] = {}
    for move in view.legal:
        moves.setdefault(effect(view, move), move)
    return list(moves.values())


def _network_is_a_guide(view: View, standing: Standing) -> bool:
    """It counts points under one rule set, so other rules mislead it, as does a match's end."""
    fitted = NETWORKS[network_for(view.rules)]
    same_scoring = bytes(layout.Rules.of(view.rules, 1)) == bytes(layout.Rules.of(fitted, 1))
    return same_scoring and not (standing.ends(-CLOSE) or standing.ends(CLOSE))


def _playouts(view: View, think_ms: float, cost: tuple[float, float]) -> int:
    turns = max(sum(view.hand_sizes), 3)
    return int(min(1000 * think_ms / ((cost[0] + cost[1] * turns) * turns), 2**30))


def _deadline(think_ms: float, clock: Clock | None) -> Callable[[], bool]:
    if clock is None:
        return lambda: False
    end = clock() + think_ms * OVERTIME / 1000
    return lambda: clock() > end


@lru_cache(maxsize=256)
def _worth(standing: Standing) -> Sequence[float]:
    return [MATCH_WORTH * standing.chance(margin) + POINT_WORTH * margin for margin in _MARGINS]


def _bars(view: View) -> tuple[Sequence[float], Sequence[float]]:
    own = Standing.of(view)
    bars = _seat_bars(own), _seat_bars(own.opposite())
    return (bars[1], bars[0]) if view.you else bars


@lru_cache(maxsize=256)
def _seat_bars(standing: Standing) -> Sequence[float]:
    return [standing.bar(points) for points in range(MOST_POINTS + 1)]
