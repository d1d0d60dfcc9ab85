"""The CPU players. Each is given a `View`, so none can see a hidden card."""

from collections.abc import Callable
from random import Random

from ..errors import Illegal, quoted
from ..moves import Move
from ..view import View
from . import easy, yardsticks
from .normal import sensible

__all__ = ["PLAYERS", "THINK_MS", "choose", "sensible", "warm_up"]

PLAYERS = ("easy", "normal", "hard", "random", "greedy", "sampling")
THINK_MS = 150.0


def choose(
    level: str,
    view: View,
    seed: int,
    think_ms: float = THINK_MS,
    clock: Callable[[], float] | None = None,
) -> Move:
    """The move of one of `PLAYERS`. The same arguments always give the same move.

    On a slow machine, a `clock` in seconds (`time.process_time`) cuts the search short instead.
    """
    if level not in PLAYERS:
        raise Illegal(f"unknown player {quoted(level)}; use {', '.join(PLAYERS)}")
    if not view.legal:
        raise Illegal("it is not this seat's turn")
    if len(view.legal) == 1:
        return view.legal[0]
    if level == "random":
        return yardsticks.random(view, Random(seed))
    if level == "greedy":
        return yardsticks.greedy(view)
    if level == "easy":
        return easy.choose(view, Random(seed))
    if level == "normal":
        return sensible(view)
    # Imported late, so that a process that only needs `sensible` never loads the kernel.
    from . import search

    return (search.hard if level == "hard" else search.sampling)(view, seed, think_ms, clock)


def warm_up() -> None:
    """Load the kernel now, so that the first move does not wait for it."""
    from .kernel import kernel

    kernel()
