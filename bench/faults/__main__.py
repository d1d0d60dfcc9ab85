"""Run the long fault run: `python -m bench.faults [--seed N] [--short]`."""

import argparse
import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from .run import LONG, SHORT, run_embedded, run_failover, run_redis

RUNS = {"redis": run_redis, "embedded": run_embedded, "failover": run_failover}
TARGETS = {"slowest resume, s": 2, "slowest CPU turn, s": 10}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--short", action="store_true", help="the size that the tests use")
    parser.add_argument("--only", choices=RUNS, action="append")
    args = parser.parse_args()
    missed = False
    for title in args.only or RUNS:
        run = RUNS[title]
        print(f"{title}:")
        with TemporaryDirectory() as directory:
            report = asyncio.run(run(Path(directory), SHORT if args.short else LONG, args.seed))
        for fault, observed in report.items():
            late = any(observed.get(name, 0) > most for name, most in TARGETS.items())
            figures = "; ".join(f"{name}: {round(value, 2)}" for name, value in observed.items())
            print(f"  {fault:<38}{figures or 'survived'}{'  MISSED' * late}", flush=True)
            missed |= late
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
