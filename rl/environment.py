"""The AEC environment: two agents take turns, one step for each decision."""

from random import Random
from typing import Any, Literal

from gymnasium import logger, spaces
from pettingzoo import AECEnv

from koikoi.engine.game import Game
from koikoi.engine.moves import MOVES
from koikoi.engine.rules import WrittenRules, rules_from

from .observation import Observation, observation_space, observe

AGENTS = ("player_0", "player_1")
Episode = Literal["month", "match"]


def env(
    rules: WrittenRules = "standard", *, episode: Episode = "month", render_mode: str | None = None
) -> "KoiKoi":
    """An episode is a match's first month, rewarded in points, or a match, rewarded 1, 0 or -1."""
    return KoiKoi(rules, episode, render_mode)


class KoiKoi(AECEnv):  # type: ignore[misc]
    metadata = {  # noqa: RUF012
        "name": "koikoi_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, rules: WrittenRules, episode: Episode, render_mode: str | None) -> None:
        super().__init__()
        if episode not in ("month", "match"):
            raise ValueError(f"episode must be 'month' or 'match', not {episode!r}")
        if render_mode not in (None, "ansi", "human"):
            raise ValueError(f"render_mode must be 'ansi', 'human' or None, not {render_mode!r}")
        self.render_mode = render_mode
        self.possible_agents = list(AGENTS)
        self.observation_spaces = {agent: observation_space() for agent in AGENTS}
        self.action_spaces = {agent: spaces.Discrete(len(MOVES)) for agent in AGENTS}
        self._rules, self._whole_match = rules_from(rules), episode == "match"
        self._chance = Random()
        self._game: Game | None = None

    @property
    def game(self) -> Game:
        """The true state, hidden cards and all: for records and pictures, not for a policy."""
        if self._game is None:
            raise RuntimeError("call reset() first")
        return self._game

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._chance = Random(int(seed))
        while True:  # until there is something to decide: a lucky hand ends a month at its deal
            game = Game.start(self._rules, seed=self._chance.getrandbits(64))
            if game.turn is not None and (self._whole_match or game.month == 1):
                break
        self._game = game if self._whole_match else game.deal_from(None)
        self.agents = list(AGENTS)
        self.agent_selection = AGENTS[game.turn]
        self.rewards = dict.fromkeys(AGENTS, 0)
        self._cumulative_rewards = dict.fromkeys(AGENTS, 0)
        self.terminations = dict.fromkeys(AGENTS, False)
        self.truncations = dict.fromkeys(AGENTS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in AGENTS}

    def observe(self, agent: str) -> Observation:
        return observe(self.game.view(AGENTS.index(agent)))

    def step(self, action: int | None) -> None:
        """An action outside the mask raises `ValueError`, and changes nothing."""
        game, agent = self.game, self.agent_selection
        if not self.agents:
            raise RuntimeError("the episode is over; call reset()")
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None or not 0 <= action < len(MOVES) or MOVES[action] not in game.legal:
            legal = ", ".join(f"{MOVES.index(move)} ({move})" for move in game.legal)
            raise ValueError(f"action {action} is not legal; the mask allows {legal}")
        self._game = game = game.play(MOVES[action])
        if (turn := game.turn) is None:
            self._finish(game)
            turn = 1 - AGENTS.index(agent)
        self.agent_selection = AGENTS[turn]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        if self.render_mode == "ansi":
            return str(self.game)
        if self.render_mode == "human":
            print(self.game, end="\n\n")
        else:
            logger.warn("render() needs a render_mode")
        return None

    def close(self) -> None:
        """It holds nothing to release."""

    def _finish(self, game: Game) -> None:
        if self._whole_match:
            reward = 0 if game.winner is None else 1 - 2 * game.winner
        else:
            first, second = (score.points if score else 0 for score in game.outcomes[0].scores)
            reward = first - second
        self.rewards = dict(zip(AGENTS, (reward, -reward), strict=True))
        self.terminations = dict.fromkeys(AGENTS, True)
        self._accumulate_rewards()
