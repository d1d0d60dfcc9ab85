"""Fit the weights in habits.py to records: `python -m bench.cpu.fit_habits FILE...`.

Every fifth record is held out, to show how well the model predicts games that it has not seen.
"""

import sys
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from koikoi.cli.files import load_record
from koikoi.engine.bots.habits import WEIGHTS, WHIM, Traits, turns_of
from koikoi.engine.cards import INDEX
from koikoi.engine.view import view_of

MOST_MOVES = 16

Array = NDArray[np.float64]


class Choices(NamedTuple):
    traits: Array  # by turn, move and trait; the move that was made comes first
    legal: Array


def moves_by_turn(path: str) -> Iterator[list[Traits]]:
    for match in load_record(path).match.history():
        if not (match.month and match.month.outcome):
            continue
        for seat in (0, 1):
            hand = {INDEX[card] for card in match.month.deal.hands[seat]}
            for turn in turns_of(view_of(match, seat), seat):
                made = (turn.card, turn.took)
                moves = [(card, took) for card in hand for took in turn.ways(card)]
                yield [turn.traits(*move) for move in sorted(moves, key=lambda move: move != made)]
                hand.remove(turn.card)


def read(paths: Sequence[str]) -> Choices:
    turns = [moves for path in paths for moves in moves_by_turn(path) if len(moves) > 1]
    traits = np.zeros((len(turns), MOST_MOVES, len(WEIGHTS)))
    legal = np.zeros((len(turns), MOST_MOVES))
    for row, moves in enumerate(turns):
        traits[row, : len(moves)], legal[row, : len(moves)] = moves, 1
    return Choices(traits, legal)


def chances(choices: Choices, weights: Array) -> Array:
    appeal = np.exp(choices.traits @ weights) * choices.legal
    return np.asarray(appeal / appeal.sum(axis=1, keepdims=True))


def fit(choices: Choices) -> Array:
    """Newton's method on the likelihood of the moves made."""
    weights = np.zeros(len(WEIGHTS))
    for _ in range(12):
        chance = chances(choices, weights)[:, :, None]
        centred = choices.traits - (chance * choices.traits).sum(axis=1, keepdims=True)
        spread = np.tensordot(centred * chance, centred, axes=((0, 1), (0, 1)))
        weights += np.linalg.solve(spread, centred[:, 0].sum(axis=0))
    return weights


def main(paths: Sequence[str]) -> None:
    weights = fit(read([path for count, path in enumerate(paths) if count % 5]))
    held_out = read(paths[::5])
    uniform = 1 / held_out.legal.sum(axis=1)
    modelled = (1 - WHIM) * chances(held_out, weights)[:, 0] + WHIM * uniform
    print("WEIGHTS =", tuple(round(float(weight), 2) for weight in weights))
    print(f"{len(uniform)} held-out turns: {-np.log2(modelled).mean():.2f} bits a turn,", end=" ")
    print(f"against {-np.log2(uniform).mean():.2f} for a uniform guess")


if __name__ == "__main__":
    main(sys.argv[1:])
