"""What a move does to the table."""

from typing import NamedTuple

from ..cards import Card, Cards, matches
from ..moves import KOIKOI, Move
from ..view import View


class Landing(NamedTuple):
    card: Card
    took: Cards

    @property
    def won(self) -> Cards:
        return (*self.took, self.card) if self.took else ()


def landing(view: View, move: Move) -> Landing:
    """For a legal move other than `koikoi` and `stop`."""
    card, arrow, target = move.partition(">")
    if not arrow:
        return Landing(card, matches(card, view.table))
    return Landing(view.drawn or card, (target,) if target else ())


def is_asked(view: View) -> bool:
    """Whether the decision is between koi-koi and stopping."""
    return KOIKOI in view.legal
