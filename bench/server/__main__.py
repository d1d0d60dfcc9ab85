"""The command line of the server benchmark."""

import argparse
import dataclasses
import gc
import os
import shutil
import signal
import sys
import time
from pathlib import Path

import uvloop

from .plan import QUICK, Plan
from .report import as_json, as_markdown, circumstances
from .scenarios import SCENARIOS
from .wire import BenchError


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "python -m bench.server", description="Measure the server beside its peers."
    )
    add = parser.add_argument
    add("scenarios", nargs="*", metavar="SCENARIO", help=f"{', '.join(SCENARIOS)}; by default all")
    add("--quick", action="store_true", help="small loads and short rounds")
    add("--json", action="store_true", help="print JSON, with every round's value")
    add("--fsync", choices=["always", "everysec", "no"], default="always", help="Redis's policy")
    add("--profile", type=Path, metavar="DIR", help="record the server there with py-spy")
    arguments = parser.parse_args()
    if unknown := set(arguments.scenarios) - set(SCENARIOS):
        parser.error(f"no scenario {min(unknown)!r}; choose from {', '.join(SCENARIOS)}")
    if sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2:
        parser.error("the benchmark needs Linux and two cores")
    if not shutil.which("redis-server"):
        parser.error("the benchmark needs redis-server on the PATH")
    if arguments.profile and not shutil.which("py-spy"):
        parser.error("--profile needs py-spy on the PATH")
    return arguments


def main() -> int:
    arguments = _arguments()
    size = QUICK if arguments.quick else Plan()
    plan = dataclasses.replace(size, fsync=arguments.fsync, profile=arguments.profile)
    if plan.profile:
        plan.profile.mkdir(parents=True, exist_ok=True)
    facts, results, status = circumstances(plan, arguments.quick), {}, 0
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))  # to clean up
    gc.disable()  # the generator's pauses would pass for the server's
    for name in arguments.scenarios or SCENARIOS:
        started = time.monotonic()
        try:
            results[name] = uvloop.run(SCENARIOS[name](plan))
            print(f"{name}: done in {time.monotonic() - started:.0f} s", file=sys.stderr)
        except (BenchError, OSError) as error:
            print(f"{name}: FAILED: {error}", file=sys.stderr)
            facts[f"FAILED {name}"], status = str(error), 1
        gc.collect()
    print((as_json if arguments.json else as_markdown)(facts, results))
    return status


if __name__ == "__main__":
    sys.exit(main())
