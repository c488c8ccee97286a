"""The course of training for one table size: first the hunter, then the master."""

from collections.abc import Callable, Sequence
from typing import Final

import numpy as np

from bots.kernel import encoding, features, lanes
from bots.kernel import position as p
from bots.kernel.compiling import Floats
from bots.kernel.kinds import CASUAL, HUNTER, MASTER
from bots.training import selfplay
from bots.training.gradients import adam

BATCH: Final = 256
RATE: Final = 0.01
HIDDEN_RATE: Final = 0.002
WARM_UP_BATCHES: Final = 100
FIRST_CURIOSITY: Final = 0.05
LAST_CURIOSITY: Final = 0.004
# Whom each learner meets, batch by batch. The master also stands for the expert at a table of hunters.
FIELDS: Final = {HUNTER: (CASUAL,), MASTER: (MASTER, MASTER, HUNTER)}


def train(players: int, games: int, seed: int, progress: Callable[[int], object]) -> Floats:
    """Both policies, each after `games` games."""
    policies = lanes.matrix(2, features.ROWS)
    for kind, fields in FIELDS.items():
        chance = np.random.default_rng([seed, players, kind])
        policies[kind] = _learn(players, max(games // BATCH, 1), fields, policies, chance, progress)
    return policies


def _learn(
    players: int,
    batches: int,
    fields: Sequence[int],
    policies: Floats,
    chance: np.random.Generator,
    progress: Callable[[int], object],
) -> Floats:
    learner = selfplay.Learner(_untrained(features.ROWS, chance), _untrained(selfplay.CRITIC_ROWS, chance))
    initial = learner.actor[0].copy()
    start, deck = encoding.undealt(players, 0), np.array(encoding.deck_numbers(players))
    start[p.LUCK] = chance.integers(2**62)
    trace = selfplay.new_trace()
    for batch in range(batches):
        done = batch / batches
        curiosity = FIRST_CURIOSITY * (LAST_CURIOSITY / FIRST_CURIOSITY) ** done
        lesson = selfplay.Lesson(BATCH, curiosity, fields[batch % len(fields)], policies)
        selfplay.practise(learner, lesson, start, deck, trace)
        pace = min(1 - done, (batch + 1) / WARM_UP_BATCHES)
        for net in learner:
            adam(net, pace * RATE, pace * HIDDEN_RATE)
        progress(BATCH)
    weights: Floats = learner.actor[0]
    # Most rows describe positions that cannot occur. As zeros they take no room in the file.
    weights[np.abs(weights - initial).max(axis=1) < 1e-6] = 0
    return weights


def _untrained(rows: int, chance: np.random.Generator) -> Floats:
    net = lanes.matrix(4, rows)
    net[0] = chance.normal(0, 0.08, net[0].shape)
    net[0, features.MOVE : features.ROWS] *= 0.1
    net[0, selfplay.VALUES :] *= 0.1
    net[3] = 1
    return net
