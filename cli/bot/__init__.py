"""Put a bot on a server, where it accepts challenges and enters tournaments."""

import argparse
import signal
from hashlib import sha256
from pathlib import Path

from koikoi.engine.bots import PLAYERS
from koikoi.engine.errors import quoted
from koikoi.engine.rules import parse_rules

from ..entrants import NAMES, PROGRAM, PROGRAM_SECONDS, check_name
from ..failure import Failure
from ..house_rules import RULES_HELP, read_rules

LONGEST_NAME = 24


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("player", metavar="BOT", help=NAMES)
    parser.add_argument("url", metavar="URL", help="the server, as in http://localhost:8000")
    parser.add_argument("--name", help="what people see (default: the module's name)")
    parser.add_argument(
        "--rules", default="months=3", help=f"for its table in the lobby: {RULES_HELP}"
    )
    parser.add_argument("--no-table", action="store_true", help="keep no table in the lobby")
    parser.add_argument(
        "--tournament", action="append", default=[], metavar="CODE", help="enter this one too"
    )
    parser.add_argument("--no-listed", action="store_true", help="enter no listed tournament")
    parser.add_argument(
        "--matches", type=int, default=8, metavar="N", help="at once, at most (default: 8)"
    )
    parser.add_argument(
        "--timeout",
        type=float,
        default=PROGRAM_SECONDS,
        metavar="S",
        help=f"seconds that a program has for a move (default: {PROGRAM_SECONDS:g})",
    )
    parser.add_argument("--join", metavar="CODE", help="the invitation to a members-only club")
    parser.add_argument(
        "--token-file",
        type=Path,
        metavar="FILE",
        help="keeps its identity between runs (default: one for each bot and server)",
    )


def run(args: argparse.Namespace) -> int:
    from platformdirs import user_config_path

    from .member import Member, Plan
    from .mind import Mind

    check_name(args.player)
    url = args.url.strip().rstrip("/")
    if not url.startswith(("http://", "https://", "ws://", "wss://")):
        raise Failure(f"the address must begin with http:// or https://, not {quoted(url)}")
    if args.matches < 1:
        raise Failure(f"--matches must be 1 or more, not {args.matches}")
    if not 0 < args.timeout < 1e6:
        raise Failure(f"--timeout must be above 0 and under a million, not {args.timeout:g}")
    key = sha256(f"{url} {args.player}".encode(errors="replace")).hexdigest()[:16]
    plan = Plan(
        url=url,
        name=args.name or _default_name(args.player),
        token_file=args.token_file or user_config_path("koikoi-bots") / key,
        join=args.join,
        table=None if args.no_table else parse_rules(read_rules(args.rules)).in_brief(),
        tournaments=[code.rstrip("/").rpartition("/")[2] for code in args.tournament],
        listed=not args.no_listed,
        most_matches=args.matches,
    )
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    mind = Mind(args.player, args.timeout)
    mind.serve(Member(plan, mind).run)
    return 0


def _default_name(player: str) -> str:
    if player.startswith(PROGRAM):
        return "Bot"
    module = player.partition(":")[0].removesuffix(".py").rpartition(".")[2]
    return player if player in PLAYERS else module[:LONGEST_NAME]
