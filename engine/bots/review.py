"""A review of a finished month: each decision judged on what its player could see."""

from typing import Any

from ..errors import Illegal
from ..match import Match, start_match
from ..moves import Move
from ..view import View, view_of
from . import search
from .coach import reason_for

MONTH_MS = 2000.0  # shared among the month's decisions
DECISION_MS = 200.0
STANDARD_ERRORS = 3.0
SMALLEST_MISTAKE = 0.5  # points; below it the playouts' own style could be the cause


def review_month(match: Match, number: int) -> dict[str, Any]:
    """The fields are described in docs/cpu.md. The same month always gets the same review."""
    if not 1 <= number <= len(match.finished):
        message = f"month {number} is not a finished month of this match"
        raise Illegal("cpu.unfinished-month", message, month=number)
    choices = _choices(match, number)
    think_ms = min(DECISION_MS, MONTH_MS / max(len(choices), 1))
    decisions = [_judge(view, move, played, think_ms) for played, view, move in choices]

    outcome = match.finished[number - 1].outcome
    first, second = (score.points if score else 0 for score in outcome.scores)
    lost = [sum(each["cost"] for each in decisions if each["seat"] == seat) for seat in (0, 1)]
    skill = lost[1] - lost[0]
    return {
        "month": number,
        "points": list(outcome.points),
        "margin": [first - second, second - first],
        "lost": [_rounded(each) for each in lost],
        "skill": [_rounded(skill), _rounded(-skill)],
        "luck": [_rounded(first - second - skill), _rounded(second - first + skill)],
        "decisions": decisions,
    }


def _choices(match: Match, number: int) -> list[tuple[int, View, Move]]:
    """Each move of the month that had an alternative, with its count and its player's view."""
    earlier = match.finished[: number - 1]
    first, second = (
        match.rules.stake + sum(past.outcome.points[seat] for past in earlier) for seat in (0, 1)
    )
    past = match.finished[number - 1]
    position = start_match(match.rules)._replace(totals=(first, second), finished=earlier)
    position = position.deal(past.deal)
    choices = []
    for played, move in enumerate(past.moves, 1):
        if position.turn is not None and len(position.legal()) > 1:
            choices.append((played, view_of(position, position.turn), move))
        position = position.play(move)
    return choices


def _judge(view: View, move: Move, played: int, think_ms: float) -> dict[str, Any]:
    # The best of several noisy estimates is too high, so the cost is measured on fresh deals.
    best = search.hard(view, 2 * played, think_ms * 0.6)
    if search.effect(view, best) == search.effect(view, move):
        best = move
    found = search.compare(view, move, best, 2 * played + 1, think_ms * 0.4)
    cost, noise = _rounded(max(found.cost, 0.0)), _rounded(STANDARD_ERRORS * found.error)
    return {
        "played": played,
        "seat": view.you,
        "move": move,
        "best": best,
        "reason": reason_for(view, best),
        "value": _rounded(found.value),
        "cost": cost,
        "noise": noise,
        "mistake": cost > noise and cost >= SMALLEST_MISTAKE,
    }


def _rounded(points: float) -> float:
    return round(points, 2) + 0.0  # the sum turns -0.0 into 0.0
