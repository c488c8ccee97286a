"""A PettingZoo environment in which an episode is one game. Install the `pettingzoo` extra to use it."""

from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils import OrderEnforcingWrapper

from bots.environment.observations import ACTIONS, SIZE, Observation, observe
from games.engine import offline
from games.engine.deck import shuffled
from games.engine.match import Seat
from games.engine.rules import rules_for
from games.engine.table import TABLE_SIZES, side_count, side_of
from games.engine.view import View, view

# No stake can end a match of this length, so the episode's game is never a match's last.
TARGET = 10


def env(players: int = 2, render_mode: str | None = None, **rules: Any) -> AECEnv:
    """Make an environment. `rules` are a `preset` and single rules, as `POST /matches` takes them."""
    return OrderEnforcingWrapper(SepticaEnv(players, render_mode, **rules))


class SepticaEnv(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types.
    """The agents are `seat_0`, `seat_1` and so on. An illegal action raises `refusals.IllegalMove`."""

    metadata = {"name": "septica_v0", "render_modes": ["ansi"], "is_parallelizable": False}

    def __init__(self, players: int = 2, render_mode: str | None = None, **rules: Any) -> None:
        super().__init__()
        if players not in TABLE_SIZES:
            raise ValueError(f"A table has 2 to 6 players, not {players}.")
        self.players, self.rules, self.render_mode = players, rules_for(players, **rules), render_mode
        self.possible_agents = [f"seat_{seat}" for seat in range(players)]
        self.action_spaces = {agent: spaces.Discrete(len(ACTIONS)) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (SIZE,), np.float32),
                action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8),
            )
            for agent in self.possible_agents
        }
        self._chance = Random()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._chance = Random(int(seed))
        seats, opener = tuple(map(Seat, self.possible_agents)), self._chance.randrange(self.players)
        self._match, _ = offline.dealt(
            seats, opener, shuffled(self.players, self._chance), TARGET, self.rules
        )
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.possible_agents[opener]

    def match(self, agent: str) -> View:
        """Return the Match as this agent sees it, which is what `bots.players.choose` takes."""
        return view(self._match, self.possible_agents.index(agent), {})

    def observe(self, agent: str) -> Observation:
        return observe(self.match(agent))

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None or not 0 <= action < len(ACTIONS):
            raise ValueError(f"An action is a number from 0 to {len(ACTIONS) - 1}, not {action!r}.")
        self._match, _ = offline.moved(self._match, ACTIONS[action])
        if (seat := self._match.seat_on_turn) is not None:
            self.agent_selection = self.possible_agents[seat]
            return
        self.rewards = {agent: self._reward(seat) for seat, agent in enumerate(self.possible_agents)}
        self.terminations = dict.fromkeys(self.agents, True)
        self._accumulate_rewards()

    def render(self) -> str | None:
        """Return the table as a spectator sees it."""
        game = view(self._match, None, {})["game"]
        if self.render_mode is None or game is None:
            return None
        return f"Trick: {' '.join(game['trick']['cards'])}. Points: {game['points']}. Stock: {game['stock']}."

    def close(self) -> None:
        """There is nothing to release."""

    def _reward(self, seat: int) -> float:
        """The winners get the stake, and the other sides share its loss. A void game gives 0."""
        result = self._match.results[0]
        if side_of(seat, self.players, self.rules) == result.winner:
            return float(result.stake)
        return 0.0 if result.winner is None else -result.stake / (side_count(self.players, self.rules) - 1)
