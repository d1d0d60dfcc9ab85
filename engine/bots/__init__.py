"""The CPU players. Each is given a `View`, so none can see a hidden card."""

from collections.abc import Callable
from random import Random
from zlib import crc32

from ..cards import in_order
from ..errors import Illegal, quoted, shown
from ..match import Match
from ..moves import Move
from ..rules import PRESETS
from ..view import View, view_of
from . import easy, search, yardsticks
from .loading import kernel_fault
from .normal import sensible
from .outlook import swing

__all__ = [
    "PLAYERS",
    "THINK_MS",
    "available",
    "choose",
    "kernel_fault",
    "play_month",
    "sensible",
    "steady",
    "warm_up",
]

PLAYERS = ("easy", "normal", "hard", "random", "greedy", "sampling")
SEARCHERS = ("hard", "sampling")  # these need the kernel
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
        message = f"unknown player {quoted(level)}; use {', '.join(PLAYERS)}"
        raise Illegal("cpu.unknown", message, player=shown(level))
    if not view.legal:
        raise Illegal("cpu.not-your-turn", "it is not this seat's turn")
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
    return (search.hard if level == "hard" else search.sampling)(view, seed, think_ms, clock)


def steady(level: str, view: View) -> Move:
    """The move that `level` always plays in this position, on any machine."""
    return choose(level, view, position_seed(view))


def position_seed(view: View) -> int:
    places = (view.hand, view.table, view.captured[view.you], view.captured[1 - view.you])
    return crc32("/".join(" ".join(in_order(cards)) for cards in places).encode())


def play_month(match: Match, levels: tuple[str, str]) -> Match:
    """The match once the month in hand has been played to its end by `steady`, on both seats."""
    while (seat := match.turn) is not None:
        match = match.play(steady(levels[seat], view_of(match, seat)))
    return match


def available() -> tuple[str, ...]:
    """The `PLAYERS` that can play on this machine."""
    return tuple(level for level in PLAYERS if level not in SEARCHERS or not kernel_fault())


def warm_up() -> None:
    """Load the kernel now, if it loads, so that the first move does not wait for it."""
    if not kernel_fault():
        swing(PRESETS["standard"])
