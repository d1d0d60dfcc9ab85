"""`easy`: a beginner, who goes for pretty cards, overlooks matches and never blocks."""

from random import Random

from ..cards import FACE_VALUE
from ..moves import KOIKOI, STOP, Move
from ..view import View
from .landing import is_asked, landing
from .standing import Standing, offer

OVERLOOKS = 0.25  # how often a match without a bright in it goes unnoticed
DARES = 0.35  # how often a small yaku tempts a koi-koi, whatever the opponent holds


def choose(view: View, chance: Random) -> Move:
    if is_asked(view):
        points, standing = offer(view), Standing.of(view)
        tempted = points < 7 and len(view.hand) >= 2 and chance.random() < DARES
        calls = standing.must_play_on(points) or (tempted and not standing.wins(points))
        return KOIKOI if calls else STOP

    def appeal(move: Move) -> float:
        landed = landing(view, move)
        if not landed.took:
            return -FACE_VALUE[landed.card] * chance.uniform(0.5, 1.5)
        gain = sum(FACE_VALUE[card] for card in landed.won)
        if gain <= 20 and not view.drawn and chance.random() < OVERLOOKS:
            return -3.0  # behind a chaff discard, but ahead of throwing a good card away
        return gain * chance.uniform(0.5, 1.5)

    return max(view.legal, key=appeal)
