"""Teaching one network by play."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

import numpy as np

from bots.kernel import encoding, features, lanes
from bots.kernel import position as p
from bots.kernel.compiling import Floats
from bots.training import selfplay
from bots.training.gradients import adam
from games.engine.rules import Rules

SELF: Final = selfplay.SELF
BATCH: Final = 256
TABLES_A_BATCH: Final = 4
RATE: Final = 0.01
HIDDEN_RATE: Final = 0.002
WARM_UP_BATCHES: Final = 100
FIRST_CURIOSITY: Final = 0.05
LAST_CURIOSITY: Final = 0.004
# A network that already plays well joins the course this far along, so as not to forget what it knows.
HEAD_START: Final = 0.5


class Course(NamedTuple):
    players: int
    tables: Sequence[Rules]
    fields: Sequence[int]
    games: int


def learn(
    course: Course,
    policies: Floats,
    start: Floats | None,
    chance: np.random.Generator,
    progress: Callable[[int], object],
) -> Floats:
    """The weights after the course, from `start` or from nothing. The fields are kinds in `policies`."""
    learner = selfplay.Learner(_untrained(features.ROWS, chance), _untrained(selfplay.CRITIC_ROWS, chance))
    skipped = 0.0
    if start is not None:
        learner.actor[0], skipped = start, HEAD_START
    initial, trace, batches = learner.actor[0].copy(), selfplay.new_trace(), max(course.games // BATCH, 1)
    tables = [
        (encoding.undealt(course.players, 0, rules), np.array(encoding.deck_numbers(course.players, rules)))
        for rules in course.tables
    ]
    for undealt, _ in tables:
        undealt[p.LUCK] = chance.integers(2**62)
    for batch in range(batches):
        done = skipped + (1 - skipped) * batch / batches
        curiosity = FIRST_CURIOSITY * (LAST_CURIOSITY / FIRST_CURIOSITY) ** done
        field = course.fields[batch % len(course.fields)]
        lesson = selfplay.Lesson(BATCH // TABLES_A_BATCH, curiosity, field, policies)
        for table in chance.integers(len(tables), size=TABLES_A_BATCH):
            undealt, deck = tables[table]
            selfplay.practise(learner, lesson, undealt, deck, trace)
        pace = min(1 - done, (batch + 1) / WARM_UP_BATCHES)
        adam(learner.critic, pace * RATE, pace * HIDDEN_RATE)
        # A good player is not changed on the word of a critic that knows nothing yet.
        pace *= start is None or batch >= WARM_UP_BATCHES
        adam(learner.actor, pace * RATE, pace * HIDDEN_RATE)
        progress(BATCH)
    weights: Floats = learner.actor[0]
    if start is None:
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
