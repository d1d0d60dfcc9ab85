"""Months for each CPU second of `koikoi arena`, in this checkout and in a release.

python -m bench.arena [--release COMMIT]
"""

import argparse
import json
import resource
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[2]
BOT = 'def first(view):\n    return view["legal"][0]\n'
PAIRS = ("bot:first bot:first", "bot:first random", "random random", "greedy random")
# The release's commands are in its server package.
MAINS = {"release": "koikoi.server.cli", "now": "koikoi.cli"}
MORE_DEALS = {"release": 1, "now": 4}  # so that both run for about as long


def unpack(commit: str, folder: Path) -> None:
    """As a plain package in the working folder, which comes before the installed one."""
    archive = subprocess.check_output(["git", "archive", "--prefix=koikoi/", commit], cwd=ROOT)
    (folder / "release.tar").write_bytes(archive)
    shutil.unpack_archive(folder / "release.tar", folder)
    (folder / "koikoi" / "__init__.py").touch()


def play(main: str, folder: Path, pair: str, deals: int) -> tuple[int, float]:
    """The months played, and the CPU seconds of the arena and its workers."""

    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    command = [sys.executable, "-c", f"from {main} import main; main()", "arena", *pair.split()]
    before = spent()
    printed = subprocess.check_output(
        [*command, f"--deals={deals}", "--jobs=1", "--json"], cwd=folder
    )
    return json.loads(printed)["months"], spent() - before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--release", default="8e1d8e7")
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()
    with TemporaryDirectory() as scratch:
        folders = {side: Path(scratch, side) for side in MAINS}
        for folder in folders.values():
            folder.mkdir()
            (folder / "bot.py").write_text(BOT)
        unpack(args.release, folders["release"])
        print(f"{'months a CPU second':<22}{'release':>9}{'now':>9}{'ratio':>7}")
        for pair in PAIRS:
            runs: dict[tuple[str, bool], list[tuple[int, float]]] = {}
            for _ in range(args.rounds):
                for side, module in MAINS.items():
                    for long, deals in ((False, 1), (True, args.deals * MORE_DEALS[side])):
                        run = play(module, folders[side], pair, deals)
                        runs.setdefault((side, long), []).append(run)
            # The quickest of each, less a run of one deal, which is all start-up.
            old, new = (
                (long_run[0] - start[0]) / (long_run[1] - start[1])
                for start, long_run in ((min(runs[s, False]), min(runs[s, True])) for s in MAINS)
            )
            print(f"{pair:<22}{old:>9,.0f}{new:>9,.0f}{new / old:>7.1f}", flush=True)


if __name__ == "__main__":
    main()
