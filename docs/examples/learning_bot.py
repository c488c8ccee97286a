"""Trains a small agent against the beginner: python learning_bot.py [GAMES]

It saves weights.npy in the current folder. `choose` plays with those weights, in the arena or on a server.
"""

import sys
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bots import players
from bots.environment.observations import ACTIONS, Observation, observe
from games.engine.match import Bot

Array = NDArray[Any]
RANKS = np.array([action[:-1] for action in ACTIONS])
RATE = 0.1


def describe(seen: Observation) -> Array:
    """Give each action a row of features: what sort of move it is, in what sort of trick."""
    hand, trick, takers = (np.append(cards, 0) for cards in seen["observation"][:96].reshape(3, 32))
    point, cutter = np.isin(RANKS, ["10", "A"]), RANKS == "7"
    copies = (RANKS[:, None] == RANKS) @ hand
    move = np.stack([point, cutter, takers, point * takers, copies > 1, np.array(ACTIONS) == "gata"], axis=1)
    situation = [not trick.any(), trick.any() and not trick @ point, trick @ point > 0]
    return np.kron(situation, move)


def odds(weights: Array, seen: Observation) -> Array:
    scores = np.exp(describe(seen) @ weights) * seen["action_mask"]
    return np.array(scores / scores.sum())


def train(games: int) -> Array:
    """Learn by REINFORCE: make the moves of a won game likelier, and those of a lost game less likely."""
    from bots.environment.aec import env  # Only training needs PettingZoo.

    table, chance, weights = env(players=2), np.random.default_rng(1), np.zeros(18)
    for game in range(games):
        table.reset(seed=game)
        gradient = np.zeros_like(weights)
        for agent in table.agent_iter():
            seen, reward, over, _, _ = table.last()
            if over:
                action = None
                weights += RATE * reward * gradient * (agent == "seat_0")
            elif agent == "seat_0":
                features, chances = describe(seen), odds(weights, seen)
                action = chance.choice(len(ACTIONS), p=chances)
                gradient += features[action] - chances @ features
            else:
                action = ACTIONS.index(players.choose(table.match(agent), Bot("beginner"), game))
            table.step(action)
    return weights


@cache
def saved_weights() -> Array:
    return np.array(np.load("weights.npy"))


def choose(match: dict[str, Any]) -> str:
    return ACTIONS[odds(saved_weights(), observe(match)).argmax()]


if __name__ == "__main__":
    np.save("weights.npy", train(int(sys.argv[1]) if sys.argv[1:] else 2000))
