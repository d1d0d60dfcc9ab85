"""What the opponent's past turns say about their hand.

People are modelled as picking a move in proportion to its appeal, or now and then on a whim. So
a hand is unlikely if it would have offered something more appealing than what was played.
bench/cpu/fit_habits.py fits the weights to games between people.
"""

from collections.abc import Iterator, Sequence
from math import exp, log1p
from operator import mul
from typing import NamedTuple

from ..cards import DECK, INDEX
from ..view import View
from .goals import BIT, bits, goals
from .normal import card_worth

WEIGHTS = (-0.32, 1.3, 1.95, -1.59, -0.22, 0.52, 0.31, 0.95)
WHIM = 0.03

Traits = tuple[float, ...]


class Clue(NamedTuple):
    """One past turn, as playouts/unseen.h weighs it."""

    appeal: Sequence[float]  # of playing each card, had it been in the hand
    chosen: float
    known: float
    whim: float


class Turn(NamedTuple):
    """A card played from a hand, and the open cards just before it."""

    card: int
    took: int
    table: int
    own: int
    other: int
    worth: Sequence[int]

    def ways(self, card: int) -> list[int]:
        """What the card could take: one set of table cards for each way to play it."""
        found = self.table & 15 << (card & ~3)
        return [found & -found, found & found - 1] if found.bit_count() == 2 else [found]

    def traits(self, card: int, took: int) -> Traits:
        """Three traits of a capture, three of a discard, and two of a capture that could wait."""
        first = card & ~3
        month = range(first, first + 4)
        away = ~(self.table | self.own | self.other | 1 << card)
        rivals = [self.worth[each] for each in month if away >> each & 1]
        played, rival = _size(self.worth[card]), _size(max(rivals, default=0))
        if not took:
            return (0, 0, 0, played, rival, len(rivals) == 1, 0, 0)
        taken = _size(sum([self.worth[each] for each in month if took >> each & 1]))
        if not rivals:
            return (0, 0, 0, 0, 0, 0, 1, played + taken)
        return (1, played, taken, 0, 0, 0, 0, 0)

    def appeal(self, card: int, took: int) -> float:
        return exp(sum(map(mul, WEIGHTS, self.traits(card, took))))


def turns_of(view: View, seat: int) -> Iterator[Turn]:
    aims = goals(view.rules, view.month)
    table, captured = bits(view.opening_table), [0, 0]
    for step in view.steps:
        if step.card is None or step.kind == "show":
            continue
        took = bits(step.took)
        if step.kind == "play" and step.seat == seat:
            own, other = captured[seat], captured[1 - seat]
            yield Turn(INDEX[step.card], took, table, own, other, card_worth(aims, own, other))
        won = took | BIT[step.card] if took else 0
        table = (table | BIT[step.card]) & ~won
        captured[step.seat] |= won


def clues(view: View) -> list[Clue]:
    if not view.hand_sizes[1 - view.you]:
        return []
    turns = list(turns_of(view, 1 - view.you))
    unseen = [INDEX[card] for card in view.unseen()]
    found = []
    for count, turn in enumerate(turns):
        held = [later.card for later in turns[count:]]
        appeal = [0.0] * len(DECK)
        for card in unseen + held:
            appeal[card] = sum([turn.appeal(card, took) for took in turn.ways(card)])
        chosen = (1 - WHIM) * turn.appeal(turn.card, turn.took)
        found.append(Clue(appeal, chosen, sum([appeal[card] for card in held]), WHIM / (8 - count)))
    return found


def _size(worth: int) -> float:
    return log1p(worth / 100)
