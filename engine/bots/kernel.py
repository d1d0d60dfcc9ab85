"""Runs kernel.wasm, which bench/cpu/build_kernel.py compiles from playouts/.

WebAssembly needs no compiler where it is installed, and gives the same result on every machine.
"""

import ctypes
import threading
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, NamedTuple

import wasmtime

from ..moves import KOIKOI, STOP, Move
from ..rules import PRESETS, Rules
from ..view import View
from . import layout, normal
from .goals import BIT, bits, goals
from .habits import Clue
from .landing import landing

PLAYOUTS_BETWEEN_CHECKS = 1000

# Each values-NAME.bin, and the rules that it was fitted under.
NETWORKS = {
    "standard": PRESETS["standard"],
    "stakes": PRESETS["stakes"],
    "no-viewing": Rules(viewing="off"),
}


class Plan(NamedTuple):
    """How to search."""

    playouts: int
    worth: Sequence[float]  # of each margin from -MOST_POINTS to MOST_POINTS
    bars: tuple[Sequence[float], Sequence[float]] | None  # None plays out by rule of thumb
    clues: Sequence[Clue] = ()
    drops: bool = False
    casual: int = 0  # in how many deals of four the opponent plays by rule of thumb
    head_start: int = 0  # how many deals the network's own opinion of a move counts for


class Kernel:
    """One instance of the compiled search. It holds one search at a time."""

    def __init__(self) -> None:
        config = wasmtime.Config()
        config.parallel_compilation = False  # a pool of threads would not survive a fork
        engine = wasmtime.Engine(config)
        self._store = wasmtime.Store(engine)
        module = wasmtime.Module(engine, _read("kernel.wasm"))
        self._exports = wasmtime.Instance(self._store, module, []).exports(self._store)
        memory = self._exports["memory"]
        assert isinstance(memory, wasmtime.Memory)
        # The kernel never grows its memory, so these addresses hold.
        self._base = ctypes.addressof(memory.data_ptr(self._store).contents)
        self._style = layout.Style.from_address(self.address("style"))
        self._unseen = layout.Unseen.from_address(self.address("unseen"))
        self._task = layout.Task.from_address(self.address("task"))
        self.race = layout.Race.from_address(self.address("race"))
        self._loaded: tuple[Rules, int] | None = None
        self.call("prepare")

    def call(self, name: str, *arguments: int) -> int:
        function: Any = self._exports[name]
        return int(function(self._store, *arguments) or 0)

    def address(self, name: str) -> int:
        return self._base + self.call(f"{name}_at")

    def search(
        self, view: View, moves: Sequence[Move], seed: int, plan: Plan, late: Callable[[], bool]
    ) -> layout.Race:
        self.set_up(view, moves, seed, plan)
        self.call("start")
        while self.call("run", PLAYOUTS_BETWEEN_CHECKS) and not late():
            pass
        return self.race

    def set_up(self, view: View, moves: Sequence[Move], seed: int, plan: Plan) -> None:
        self._load(view.rules, view.month)
        hand = bits(view.hand)
        task = self._task
        task.month = layout.Month(
            (0, hand) if view.you else (hand, 0),
            (bits(view.captured[0]), bits(view.captured[1])),
            bits(view.table),
            view.calls,
            view.called_at,
            view.you,
            view.dealer,
        )
        task.moves[: len(moves)] = [_move(view, move) for move in moves]
        task.seed, task.size, task.drops = seed, len(moves), plan.drops
        task.budget = max(plan.playouts, 1)
        task.worth[:] = plan.worth
        task.casual, task.head_start = plan.casual, plan.head_start
        task.point = (plan.worth[layout.MOST_POINTS + 8] - plan.worth[layout.MOST_POINTS - 8]) / 16
        self._style.by_thumb[view.you] = plan.bars is None
        for seat, bars in enumerate(plan.bars or ()):
            self._style.bars[seat][:] = bars
        unseen = self._unseen
        unseen.cards, unseen.hand_size = bits(view.unseen()), view.hand_sizes[1 - view.you]
        unseen.clue_count = len(plan.clues)
        for place, clue in zip(unseen.clues, plan.clues, strict=False):
            place.appeal[:], place.chosen, place.known, place.whim = clue

    def _load(self, rules: Rules, month: int) -> None:
        if self._loaded == (rules, month):
            return
        for name, data in (
            ("rules", bytes(layout.Rules.of(rules, month))),
            ("thumb", bytes(_thumb(rules, month))),
            ("network", _read(f"values-{network_for(rules)}.bin")),
        ):
            ctypes.memmove(self.address(name), data, len(data))
        self._loaded = (rules, month)


def network_for(rules: Rules) -> str:
    """The nearest of NETWORKS. What the Sake Cup is worth changes play the most."""
    return {"cheap": "stakes", "off": "no-viewing"}.get(rules.viewing, "standard")


_threads = threading.local()


def kernel() -> Kernel:
    """This thread's kernel."""
    if not hasattr(_threads, "kernel"):
        _threads.kernel = Kernel()
    own: Kernel = _threads.kernel
    return own


@cache
def _read(name: str) -> bytes:
    return files(__package__).joinpath(name).read_bytes()


def _move(view: View, move: Move) -> layout.Move:
    if move in (KOIKOI, STOP):
        return layout.Move(0, 0, layout.KOIKOI if move == KOIKOI else layout.STOP)
    card, took = landing(view, move)
    return layout.Move(BIT[card], bits(took), layout.WITH_FLIP if view.drawn else layout.FROM_HAND)


@lru_cache(maxsize=64)
def _thumb(rules: Rules, month: int) -> layout.Thumb:
    aims = tuple(
        layout.Goal(goal.cards, goal.required, goal.spoiled_by, goal.need, normal.urgencies(goal))
        for goal in goals(rules, month)
    )
    return layout.Thumb(aims, len(aims), normal.BUILD, normal.BLOCK, normal.MOST_DANGER)
