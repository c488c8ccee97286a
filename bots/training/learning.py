"""Trains one network by reinforcement learning."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

import numpy as np

from bots.kernel import encoding, features, simd
from bots.kernel import position as p
from bots.kernel.compiling import Floats
from bots.training import selfplay
from bots.training.gradients import adam
from games.engine.rules import Rules

SELF: Final = selfplay.SELF
BATCH: Final = 256
TABLES_PER_BATCH: Final = 4
RATE: Final = 0.01
HIDDEN_RATE: Final = 0.002
WARM_UP_BATCHES: Final = 100
FIRST_ENTROPY_BONUS: Final = 0.05
LAST_ENTROPY_BONUS: Final = 0.004
# A network that is already trained starts this far into the schedule, so that it does not forget what it
# knows.
HEAD_START: Final = 0.5


class TrainingPlan(NamedTuple):
    """What to train on: the table size, the sets of rules, the kinds of opponent and the number of games."""

    players: int
    tables: Sequence[Rules]
    fields: Sequence[int]
    games: int


def learn(
    plan: TrainingPlan,
    policies: Floats,
    start: Floats | None,
    chance: np.random.Generator,
    progress: Callable[[int], object],
) -> Floats:
    """Train a network and return its weights. It starts from `start`, or from random weights if that is None.

    The opponents in `plan.fields` are played by the networks in `policies`.
    """
    learner = selfplay.Learner(_untrained(features.ROWS, chance), _untrained(selfplay.CRITIC_ROWS, chance))
    skipped = 0.0
    if start is not None:
        learner.actor[0], skipped = start, HEAD_START
    initial, trace, batches = learner.actor[0].copy(), selfplay.new_trace(), max(plan.games // BATCH, 1)
    tables = [
        (encoding.undealt(plan.players, 0, rules), np.array(encoding.deck_numbers(plan.players, rules)))
        for rules in plan.tables
    ]
    for undealt, _ in tables:
        undealt[p.RANDOM_STATE] = chance.integers(2**62)
    for batch in range(batches):
        done = skipped + (1 - skipped) * batch / batches
        entropy_bonus = FIRST_ENTROPY_BONUS * (LAST_ENTROPY_BONUS / FIRST_ENTROPY_BONUS) ** done
        field = plan.fields[batch % len(plan.fields)]
        settings = selfplay.Batch(BATCH // TABLES_PER_BATCH, entropy_bonus, field, policies)
        for table in chance.integers(len(tables), size=TABLES_PER_BATCH):
            undealt, deck = tables[table]
            selfplay.play_and_learn(learner, settings, undealt, deck, trace)
        rate_factor = min(1 - done, (batch + 1) / WARM_UP_BATCHES)
        adam(learner.critic, rate_factor * RATE, rate_factor * HIDDEN_RATE)
        # A trained actor is frozen during the warm-up, while the new critic's estimates are still useless.
        rate_factor *= start is None or batch >= WARM_UP_BATCHES
        adam(learner.actor, rate_factor * RATE, rate_factor * HIDDEN_RATE)
        progress(BATCH)
    weights: Floats = learner.actor[0]
    if start is None:
        # Most rows describe positions that cannot occur. Setting them to zero makes the file compress well.
        weights[np.abs(weights - initial).max(axis=1) < 1e-6] = 0
    return weights


def _untrained(rows: int, chance: np.random.Generator) -> Floats:
    net = simd.matrix(4, rows)
    net[0] = chance.normal(0, 0.08, net[0].shape)
    net[0, features.MOVE : features.ROWS] *= 0.1
    net[0, selfplay.VALUES :] *= 0.1
    net[3] = 1
    return net
