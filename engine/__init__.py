"""The rules of Koi-Koi, with no I/O, clock or global randomness.

The names below are public, and docs/engine.md describes them. The modules behind them are not.
"""

from .advice import choose, hint, review
from .cards import DECK
from .errors import Illegal
from .game import Game, score_pile
from .month import Outcome, Step
from .rules import Rules
from .score import Score
from .view import View

__all__ = [
    "DECK",
    "Game",
    "Illegal",
    "Outcome",
    "Rules",
    "Score",
    "Step",
    "View",
    "choose",
    "hint",
    "review",
    "score_pile",
]
