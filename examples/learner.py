"""Learn Koi-Koi by self-play on one core, then enter the arena. Needs the extra koikoi[rl].

python learner.py [BATCHES]
koikoi arena learner:choose random greedy --deals 2000
"""

import sys
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from koikoi import rl

Array = NDArray[Any]
WEIGHTS = "learner.npy"
# The month of each action's card, from 0. The last two, koikoi and stop, have none.
MONTHS = np.array([int(move.strip(">").split(">")[0][:-1]) - 1 for move in rl.MOVES[:-2]] + [0, 0])
ACTIONS = np.eye(len(rl.MOVES))
SIZE = len(rl.MOVES) + 10 + 48 + 13


def describe(seen: dict[str, Array]) -> tuple[Array, Array]:
    """The legal actions, and a row of features for each, which the policy weighs."""
    legal = np.flatnonzero(seen["action_mask"])
    places, figures = seen["observation"][:480].reshape(10, 12, 4), seen["observation"][480:]
    where = places.sum(axis=2).T[MONTHS[legal]]  # where the cards of its month are
    takes = (np.eye(12)[MONTHS[legal], :, None] * places[1]).reshape(-1, 48)  # those on the table
    calling = np.outer(legal == rl.MOVES.index("koikoi"), figures)
    return legal, np.hstack([ACTIONS[legal], where, takes, calling])


def train(batches: int, months: int = 100, rate: float = 0.1) -> Array:
    """REINFORCE: make the moves of whoever won a month likelier, with RMSprop's step sizes."""
    env, rng = rl.env(), np.random.default_rng(0)
    env.reset(seed=0)
    weights, squares = np.zeros(SIZE), np.zeros(SIZE)
    for batch in range(1, batches + 1):
        gradient = np.zeros(SIZE)
        for _ in range(months):
            env.reset()
            slopes = {agent: np.zeros(SIZE) for agent in env.agents}
            for agent in env.agent_iter():
                seen, points, over, _, _ = env.last()
                if over:
                    gradient += np.clip(points, -10, 10) * slopes[agent]
                    env.step(None)
                    continue
                legal, features = describe(seen)
                odds = np.exp(features @ weights)
                pick = np.searchsorted(odds.cumsum(), rng.random() * odds.sum())
                slopes[agent] += features[pick] - odds @ features / odds.sum()
                env.step(legal[pick])
        squares += (gradient**2 - squares) / min(batch, 50)
        weights += rate * gradient / (np.sqrt(squares) + 5)
        print(f"\r{batch * months:,} of {batches * months:,} months", end="", file=sys.stderr)
    print(file=sys.stderr)
    return weights


@cache
def learnt() -> Array:
    return np.asarray(np.load(WEIGHTS))


def choose(view: dict[str, Any]) -> str:
    """The bot, for `koikoi arena` and `koikoi bot`."""
    legal, features = describe(rl.observe(view))
    return rl.MOVES[int(legal[(features @ learnt()).argmax()])]


if __name__ == "__main__":
    np.save(WEIGHTS, train(int(sys.argv[1]) if sys.argv[1:] else 300))
