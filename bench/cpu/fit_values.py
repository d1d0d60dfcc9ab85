"""Fit a playout network by self-play: `python -m bench.cpu.fit_values NETWORK`."""

import argparse
import ctypes
import struct
import tempfile
from pathlib import Path

from tqdm import trange

from koikoi.engine.bots import layout
from koikoi.engine.bots.kernel import NETWORKS

from .build_kernel import BOTS, compile_c

BATCH = 10_000  # months played at one learning rate
FIRST_RATE = 0.0006
MONTHS = {"standard": 20_000_000, "stakes": 8_000_000, "no-viewing": 4_000_000}
ROW_SCALE, HEAD_SCALE = 512, 4096  # playouts/values.h divides by their product


def fit(network: str, months: int) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        library = Path(folder) / "self_play.so"
        flags = ("-shared", "-march=native", "-mprefer-vector-width=512", "-ffast-math", "-w")
        compile_c(Path(__file__).with_name("self_play.c"), library, *flags)
        trainer = ctypes.CDLL(str(library))
    trainer.start(ctypes.byref(layout.Rules.of(NETWORKS[network], 1)), ctypes.c_uint64(1))
    batches = months // BATCH
    for batch in trange(batches, unit_scale=BATCH, unit="month", disable=None):
        trainer.train(BATCH, ctypes.c_float(FIRST_RATE * (1 - batch / batches)))

    rows, heads = (ctypes.c_int.in_dll(trainer, name).value for name in ("row_size", "head_size"))
    weights = (ctypes.c_float * (rows + heads)).in_dll(trainer, "network")
    whole = [round(weight * ROW_SCALE) for weight in weights[:rows]]
    whole += [round(weight * HEAD_SCALE) for weight in weights[rows:]]
    return struct.pack(f"<{len(whole)}h", *whole)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=MONTHS)
    args = parser.parse_args()
    (BOTS / f"values-{args.network}.bin").write_bytes(fit(args.network, MONTHS[args.network]))
