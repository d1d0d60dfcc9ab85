"""A view as arrays. It is made from the view alone, so it holds no hidden card."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from koikoi.engine.cards import INDEX
from koikoi.engine.moves import KOIKOI, MOVES
from koikoi.engine.view import View

Observation = dict[str, NDArray[Any]]

# A row of 48 for each. "Laid" cards were played from the hand and took nothing.
HAND, TABLE, DRAWN, OWN, THEIRS, UNSEEN, OPENING, OWN_PLAYED, THEY_PLAYED, THEY_LAID = range(
    0, 480, 48
)
_CARDS = 480
_FIGURES = 13
_BLANK = bytes(UNSEEN) + bytes([1]) * 48 + bytes(_CARDS - UNSEEN - 48 + _FIGURES)
_ACTIONS = {move: action for action, move in enumerate(MOVES)}


def observation_space() -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(-1, 1, (_CARDS + _FIGURES,), np.float32),
        action_mask=spaces.Box(0, 1, (len(MOVES),), np.int8),
    )


def observe(view: View | Mapping[str, Any]) -> Observation:
    """What the environment shows for this view, which may be the dictionary that a bot is given."""
    if not isinstance(view, View):
        view = View.from_dict(view)
    you, other = view.you, 1 - view.you
    rows = bytearray(_BLANK)
    for row, cards in (
        (HAND, view.hand),
        (TABLE, view.table),
        (DRAWN, (view.drawn,) if view.drawn else ()),
        (OWN, view.captured[you]),
        (THEIRS, view.captured[other]),
    ):
        for card in cards:
            index = INDEX[card]
            rows[row + index], rows[UNSEEN + index] = 1, 0
    for card in view.opening_table:
        rows[OPENING + INDEX[card]] = 1
    for kind, seat, played, took in view.steps:
        if kind == "play" and played:
            rows[(OWN_PLAYED if seat == you else THEY_PLAYED) + INDEX[played]] = 1
            rows[THEY_LAID + INDEX[played]] = seat != you and not took

    rules, scores = view.rules, view.scores
    observation = np.frombuffer(rows, np.int8).astype(np.float32)
    observation[_CARDS:] = (
        view.dealer == you,
        KOIKOI in view.legal,
        view.hand_sizes[you] / 8,
        view.hand_sizes[other] / 8,
        view.calls[you] / 8,
        view.calls[other] / 8,
        _points(view.called_at[you]),
        _points(view.called_at[other]),
        _points(scores[you]),
        _points(scores[other]),
        _points(scores[you] - scores[other]),
        view.month / 12,
        (rules.months - view.month) / 12,
    )
    mask = bytearray(len(MOVES))
    for move in view.legal:
        mask[_ACTIONS[move]] = 1
    return {"observation": observation, "action_mask": np.frombuffer(mask, np.int8)}


def _points(points: int) -> float:
    """Any score, between -1 and 1."""
    return points / (abs(points) + 20)
