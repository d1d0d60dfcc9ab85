"""Positions for the players' tests."""

from koikoi.engine.deal import Deal
from koikoi.engine.match import Match, start_match
from koikoi.engine.rules import Rules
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


def recorded(rules, first, second, table, deck, moves):
    hands = (tuple(first.split()), tuple(second.split()))
    match = start_match(rules).deal(Deal(0, hands, tuple(table.split()), tuple(deck.split())))
    for move in moves.split():
        match = match.play(move)
    return match


# Seat 0 could stop at the fourth move and win the match. It calls, and loses.
THROWN_AWAY = recorded(
    Rules(months=1),
    "2a 3a 4b 5d 8d 9a 9c 11c",
    "1a 3c 6b 7c 8a 10d 12a 12c",
    "3b 1b 10c 5c 11d 9b 11b 6a",
    "10a 7d 12d 8b 3d 7b 1d 2b 9d 8c 4d 5b 1c 6c 12b 4a 10b 11a 6d 2c 7a 4c 5a 2d",
    "3a 1a 9a koikoi 6b 11c>11b 8a 5d 12a stop",
)


def decisions(seeds, rules=None):
    """Each state that awaits a move, in matches of random moves under random house rules."""
    return [m for seed in seeds for m in random_match(seed, rules) if m.turn is not None]
