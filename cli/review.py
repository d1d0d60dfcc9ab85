"""Review a record: each mistake, the better move, and luck against skill."""

import argparse
import json
from typing import Any

from koikoi.engine.match import Match

BAR = 12  # the characters on each side of the chart's axis

REASONS = {
    "only-move": "it is the only move",
    "completes": "{card} completes {yaku}",
    "extends": "{card} adds to {yaku}",
    "blocks": "it takes {card}, with the opponent {missing} short of {yaku}",
    "builds": "{card} leaves you {missing} short of {yaku}",
    "takes": "it captures {card}",
    "safe-discard": "the opponent cannot capture {card}",
    "sets-up": "your {partner} can capture {card} later",
    "cheap-discard": "{card} is your cheapest card",
    "discard": "laying {card} did best in the search",
    "stop-wins": "scoring {points} wins the match",
    "stop-threat": "it banks {points}, with the opponent one card from {yaku}",
    "stop": "banking {points} did better than playing on",
    "koikoi-behind": "stopping for {points} would not win the match",
    "koikoi-chance": "{card} is still in play for {yaku}",
    "koikoi": "playing on did better than stopping (turns left: {turns})",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a game record")
    parser.add_argument("--month", type=int, metavar="M", help="review only this month")
    parser.add_argument("--all", action="store_true", help="show every decision, not just mistakes")
    parser.add_argument("--json", action="store_true", help="print one JSON object for each month")


def run(args: argparse.Namespace) -> int:
    from koikoi.engine.bots.review import review_month

    from .failure import Failure
    from .files import load_record, printable

    record = load_record(args.file)
    match, names = record.match, [printable(name) for name in record.players]
    if not match.finished:
        raise Failure(f"{printable(str(args.file))} has no finished month to review")
    reviews = []
    for number in range(1, len(match.finished) + 1) if args.month is None else [args.month]:
        reviews.append(review := review_month(match, number))
        text = json.dumps(review) if args.json else _month(match, review, names, args.all)
        print(text, flush=True)
    if not args.json:
        print(_chart(reviews, names))
    return 0


def _month(match: Match, review: dict[str, Any], names: list[str], everything: bool) -> str:
    from koikoi.engine.month import start_month

    number = review["month"]
    past = match.finished[number - 1]
    winner = past.outcome.winner
    result = "no winner" if winner is None else f"{names[winner]} wins {review['margin'][winner]}"
    lines = [f"Month {number}: {result}"]
    positions = [start_month(match.rules, number, past.deal)]
    for move in past.moves:
        positions.append(positions[-1].play(move))
    for decision in review["decisions"]:
        if not (everything or decision["mistake"]):
            continue
        month, seat = positions[decision["played"] - 1], decision["seat"]
        lines.append(f"  Move {decision['played']}, {names[seat]}: {_verdict(decision)}")
        cards = {"table": month.table, "flipped": (month.drawn,) if month.drawn else ()}
        cards |= {"hand": month.hands[seat], "captured": month.captured[seat]}
        cards |= {"other hand": month.hands[1 - seat], "other captured": month.captured[1 - seat]}
        lines += [f"      {label:<15} {' '.join(held)}" for label, held in cards.items() if held]
    if len(lines) == 1:
        lines.append("  No mistakes." if review["decisions"] else "  No decisions.")
    return "\n".join(lines) + "\n"


def _verdict(decision: dict[str, Any]) -> str:
    move, best, cost = decision["move"], decision["best"], decision["cost"]
    reason = REASONS[decision["reason"]["key"]].format(**decision["reason"])
    if move == best:
        return f"{move} is best: {reason}."
    if decision["mistake"]:
        cost = f"{cost:.1f} ± {decision['noise']:.1f}"
        return f"{move} is a mistake, costing {cost} points. Better is {best}: {reason}."
    return f"{move} costs {cost:.1f} points against {best}: {reason}."


def _chart(reviews: list[dict[str, Any]], names: list[str]) -> str:
    rows = [
        (str(each["month"]), each["margin"][0], each["luck"][0], each["skill"][0])
        for each in reviews
    ]
    margin, luck, skill = (
        sum(each[key][0] for each in reviews) for key in ("margin", "luck", "skill")
    )
    rows.append(("All", margin, luck, skill))
    scale = max(1.0, *(abs(points) for row in rows for points in row[2:]))
    lines = [f"For {names[0]}, in points", f"Month Margin    Luck{'':{2 * BAR + 2}}   Skill"]
    for label, margin, luck, skill in rows:
        bars = (f"{points:+8.1f} {_bar(points / scale)}" for points in (luck, skill))
        lines.append(f"{label:>5} {margin:+6}{''.join(bars)}".rstrip())
    lines.append("")
    for seat, name in enumerate(names):
        own = [each for review in reviews for each in review["decisions"] if each["seat"] == seat]
        mistakes, lost = (sum(each[key] for each in own) for key in ("mistake", "cost"))
        lines.append(
            f"{name}: mistakes in {mistakes} of {len(own)} decisions, {lost:.1f} points lost"
        )
    return "\n".join(lines)


def _bar(share: float) -> str:
    filled = "#" * round(abs(share) * BAR)
    return f"{filled:>{BAR}}|{'':{BAR}}" if share < 0 else f"{'':{BAR}}|{filled:{BAR}}"
