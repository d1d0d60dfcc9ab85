"""Fit the playouts' networks by self-play: `python -m tools.networks.values [NETWORK...]`."""

import argparse
import ctypes
import json
import tempfile
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tqdm import trange

from koikoi.engine.bots import layout
from koikoi.engine.rules import CHOICES, PRESETS, Rules
from tools.kernel import BOTS, compile_c

NETWORKS = BOTS / "networks"
MADE = Path(__file__).with_name("made.json")

BATCH = 5000  # months played at one learning rate
ROW_SCALE, HEAD_SCALE = 512, 4096  # playouts/values.h divides by their product
CHANGED = 0.3  # how often each rule of a house's rule set is drawn afresh


class Recipe(NamedTuple):
    start: str | None  # the network that it goes on from; None for random weights
    months: int
    rate: float  # of learning, at first; it falls evenly to nothing
    seed: int


RECIPES = {
    "house": Recipe(None, 16_000_000, 0.0006, 1),
    "standard": Recipe("house", 20_000_000, 0.0003, 2),
    "stakes": Recipe("house", 12_000_000, 0.0005, 3),
    "nintendo-style": Recipe("standard", 12_000_000, 0.0002, 4),
}


def house_rules(chance: Random) -> Rules:
    """A preset with a few rules changed, as houses have them."""
    changes = {key: chance.choice(CHOICES[key]) for key in CHOICES if chance.random() < CHANGED}
    return replace(chance.choice(list(PRESETS.values())), **changes)  # type: ignore[arg-type]


def fit(name: str, recipe: Recipe) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        library = Path(folder) / "self_play.so"
        flags = ("-shared", "-march=native", "-ffast-math", "-w")
        compile_c(Path(__file__).with_name("self_play.c"), library, *flags)
        trainer = ctypes.CDLL(str(library))
    trainer.start(ctypes.c_uint64(recipe.seed))
    weights, scales = _weights(trainer)
    if recipe.start:
        weights[:] = np.fromfile(NETWORKS / f"{recipe.start}.bin", "<i2") / scales

    chance = Random(recipe.seed)
    played = [PRESETS[name]] if name in PRESETS else [house_rules(chance) for _ in range(5000)]
    rule_sets = (layout.Rules * len(played))(*(layout.Rules.of(rules, 1) for rules in played))
    batches = recipe.months // BATCH
    for batch in trange(batches, desc=name, unit_scale=BATCH, unit="month", disable=None):
        rate = ctypes.c_float(recipe.rate * (1 - batch / batches))
        trainer.train(rule_sets, len(played), BATCH, rate)

    whole = np.round(weights * scales)
    if not np.abs(whole).max() < 2**15:
        raise SystemExit(f"{name}: a weight does not fit in 16 bits; lower the rate")
    return bytes(whole.astype("<i2").tobytes())


def _weights(trainer: ctypes.CDLL) -> tuple[NDArray[np.float32], NDArray[np.int64]]:
    """The trainer's own weights, and what each is multiplied by in a file."""
    width, rows, stages, rules = (
        ctypes.c_int.in_dll(trainer, name).value
        for name in ("width", "row_count", "stage_count", "rule_count")
    )
    sizes = [width * count for count in (rows, stages, rules, rules)]
    weights = (ctypes.c_float * sum(sizes)).in_dll(trainer, "network")
    return np.ctypeslib.as_array(weights), np.repeat([ROW_SCALE, HEAD_SCALE] * 2, sizes)


def make(name: str) -> None:
    network = fit(name, RECIPES[name])
    (NETWORKS / f"{name}.bin").write_bytes(network)
    made = json.loads(MADE.read_text()) if MADE.exists() else {}
    made[name] = RECIPES[name]._asdict() | {"sha256": sha256(network).hexdigest()}
    MADE.write_text(json.dumps(made, indent=1) + "\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("networks", nargs="*", help=f"default: {' '.join(RECIPES)}")
    for name in parser.parse_args().networks or RECIPES:
        make(name)
