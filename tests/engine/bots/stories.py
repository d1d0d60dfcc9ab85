"""Positions for the players' tests."""

from koikoi.engine.match import Match
from koikoi.engine.view import view_of
from tests.games import position, random_match


def story(hand, table, captured="", theirs="", deck="4d", scores=(0, 0), play=(), **rules):
    """Seat 0's view. The opponent holds as many cards, which the view does not show."""
    other_hand = " ".join(["12d"] * len(hand.split()))
    month = position(hand, table, deck, captured, other_hand, **rules)
    month = month._replace(captured=(month.captured[0], tuple(theirs.split())))
    for move in play:
        month = month.play(move)
    return view_of(Match(month.rules, scores, month), 0)


def decisions(seeds, rules=None):
    """Each state that awaits a move, in matches of random moves under random house rules."""
    return [m for seed in seeds for m in random_match(seed, rules) if m.turn is not None]
