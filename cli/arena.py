"""Measure one player against another, on the same deals from both seats."""

import argparse
import json
import os
from typing import Any

from koikoi.engine.bots import PLAYERS, THINK_MS
from koikoi.engine.rules import PRESETS, parse_rules

MOST_DEALS = 10_000_000
LONGEST_THINK_MS = 60_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    players = f"{', '.join(PLAYERS)}, or module:function for a bot of your own"
    parser.add_argument("first", metavar="A", help=players)
    parser.add_argument("second", metavar="B", help="the opponent, named in the same way")
    parser.add_argument(
        "--deals",
        type=int,
        default=200,
        metavar="N",
        help="deals (or matches, with --months), each played from both seats (default: 200)",
    )
    parser.add_argument(
        "--months", type=int, metavar="M", help="play matches of M months and report the win rate"
    )
    parser.add_argument("--rules", choices=PRESETS, default="standard", help="the preset")
    parser.add_argument(
        "--think",
        type=float,
        default=THINK_MS,
        metavar="MS",
        help=f"the search's budget for a move, in milliseconds (default: {THINK_MS:g})",
    )
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="picks the deals")
    parser.add_argument("--jobs", type=int, metavar="J", help="processes (default: every core)")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    from tqdm import tqdm

    from .contest import Contest, play_all, summarise
    from .failure import Failure

    if not 1 <= args.deals <= MOST_DEALS:
        raise Failure(f"--deals must be from 1 to {MOST_DEALS:,}, not {args.deals}")
    if not 0 < args.think <= LONGEST_THINK_MS:
        raise Failure(f"--think must be above 0 and at most {LONGEST_THINK_MS}, not {args.think:g}")
    if args.jobs is not None and args.jobs < 1:
        raise Failure(f"--jobs must be 1 or more, not {args.jobs}")
    whole = args.months is not None
    rules = parse_rules({"preset": args.rules} | ({"months": args.months} if whole else {}))
    contest = Contest((args.first, args.second), rules, whole, args.seed, args.think)
    pairs = play_all(contest, args.deals, min(args.jobs or _cores(), _cores()))
    # With disable=None the bar shows only on a terminal, so logs and pipes stay clean.
    with tqdm(pairs, total=args.deals, unit="deal", leave=False, disable=None) as bar:
        result = summarise(contest, bar)
    print(json.dumps(result) if args.json else _in_words(result))
    return 0


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _in_words(result: dict[str, Any]) -> str:
    lines = [
        "{a} against {b}, {rules} rules: {months:,} months from both seats".format(**result),
        "{mean:+.2f} points a month (95% interval {low:+.2f} to {high:+.2f})".format(**result),
    ]
    if "win_rate" in result:
        lines.append(
            "{win_rate:.1%} of {matches:,} matches (95% interval {win_low:.1%} to {win_high:.1%}):"
            " {wins:,} won, {draws:,} drawn, {losses:,} lost".format(**result)
        )
    return "\n".join(lines)
