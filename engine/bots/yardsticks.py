"""The two players that every other is measured against. They must never change."""

from random import Random

from ..cards import FACE_VALUE, INDEX
from ..moves import STOP, Move
from ..view import View
from .landing import is_asked, landing


def random(view: View, chance: Random) -> Move:
    return chance.choice(view.legal)


def greedy(view: View) -> Move:
    """The most face value now, or else the cheapest discard. Ties go to the earliest card."""
    if is_asked(view):
        return STOP

    def rank(move: Move) -> tuple[int, int, list[int]]:
        landed = landing(view, move)
        gain = sum(FACE_VALUE[card] for card in landed.won) or -FACE_VALUE[landed.card]
        return -gain, INDEX[landed.card], [INDEX[card] for card in landed.took]

    return min(view.legal, key=rank)
