import argparse
from pathlib import Path

from tqdm import tqdm

from . import EXPLAINED, make, written

PUZZLES = Path(__file__).resolve().parents[2] / "seeds" / "puzzles.jsonl"

parser = argparse.ArgumentParser(description="Find puzzles in self-play.")
parser.add_argument("--each", type=int, default=80, help="at most this many of each theme")
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--output", type=Path, default=PUZZLES)
args = parser.parse_args()
with args.output.open("w") as output:
    for puzzle in tqdm(make(args.each, args.seed), total=args.each * len(EXPLAINED), disable=None):
        print(written(puzzle), file=output, flush=True)
