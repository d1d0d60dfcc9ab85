"""Steps for each CPU second of random play, observation included, in the same loop for every game.

uv pip install rlcard pygame-ce && python -m bench.rl
"""

import argparse
import time
from importlib import import_module
from random import Random
from typing import Any

import numpy as np

from koikoi import rl

PEERS = ("leduc_holdem_v4", "texas_holdem_v4", "texas_holdem_no_limit_v6")


def steps_a_second(env: Any, seconds: float) -> float:
    chance, steps = Random(0), 0
    env.reset(seed=0)
    start = time.process_time()
    while (spent := time.process_time() - start) < seconds:
        env.reset()
        for _ in env.agent_iter():
            seen, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)  # which is not counted
            else:
                env.step(chance.choice(np.flatnonzero(seen["action_mask"]).tolist()))
                steps += 1
    return steps / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=1)
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()
    envs = {"koikoi, a month": rl.env(), "koikoi, a match": rl.env(episode="match")}
    for name in PEERS:
        peer = import_module(f"pettingzoo.classic.{name}")
        envs |= {name: peer.env(), f"{name}, unwrapped": peer.raw_env()}
    rounds = [
        {name: steps_a_second(env, args.seconds) for name, env in envs.items()}
        for _ in range(args.rounds)
    ]
    for name in envs:
        print(f"{name:<38}{max(each[name] for each in rounds):>9,.0f} steps a second")


if __name__ == "__main__":
    main()
