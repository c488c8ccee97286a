"""The course of training for one table size: each network in turn, then two of them for house rules."""

from collections.abc import Callable
from random import Random
from typing import Final

import numpy as np

from bots.kernel import features, lanes
from bots.kernel.compiling import Floats
from bots.kernel.kinds import CASUAL, FOIL, HUNTER, MASTER, NETWORKS, SEARCHER
from bots.training import imitation
from bots.training.learning import SELF, Course, learn
from games.engine.rules import DEFAULT_RULES, PRESETS, Rules, random_rules

# Whom each learner meets, batch by batch. The master also stands for the expert at a table of hunters.
FIELDS: Final = {HUNTER: (CASUAL,), MASTER: (SELF, SELF, HUNTER), FOIL: (SEARCHER, SEARCHER, MASTER)}
# As shares of the games of a network that starts from nothing. These start from one that plays well.
FOILS_GAMES: Final = 1 / 2
HOUSE_GAMES: Final = 1 / 6
# Games between tree searches, for the searcher to imitate.
WATCHED: Final = 1 / 5000

Progress = Callable[[int], object]


def train(players: int, games: int, seed: int, progress: Progress) -> Floats:
    """The networks for the default rules. The hunter and the master each play `games` games."""
    policies = lanes.matrix(NETWORKS, features.ROWS)
    for kind in (HUNTER, MASTER):
        course = Course(players, [DEFAULT_RULES], FIELDS[kind], games)
        policies[kind] = learn(course, policies, None, _chance(seed, players, kind), progress)
    examples = imitation.watch(players, max(int(games * WATCHED), 1), seed, progress)
    policies[SEARCHER] = imitation.imitate(policies[MASTER], examples, _chance(seed, players, SEARCHER))
    course = Course(players, [DEFAULT_RULES], FIELDS[FOIL], int(games * FOILS_GAMES))
    policies[FOIL] = learn(course, policies, policies[MASTER], _chance(seed, players, FOIL), progress)
    return policies


def adapt(default: Floats, players: int, games: int, seed: int, progress: Progress) -> Floats:
    """The hunter and the master, taught further at tables with house rules."""
    policies, tables = lanes.matrix(2, features.ROWS), _house_tables(players, seed)
    for kind in (HUNTER, MASTER):
        course = Course(players, tables, FIELDS[kind], int(games * HOUSE_GAMES))
        chance = _chance(seed, players, NETWORKS + kind)
        policies[kind] = learn(course, policies, default[kind], chance, progress)
    return policies


def total_games(games: int) -> int:
    return int(games * (2 + FOILS_GAMES + 2 * HOUSE_GAMES + WATCHED))


def _house_tables(players: int, seed: int) -> list[Rules]:
    """Half are the sister games, which are one tap away."""
    chance = Random(seed)
    sisters = [rules for rules in PRESETS.values() if rules != DEFAULT_RULES]
    return 100 * sisters + [random_rules(players, chance) for _ in range(100 * len(sisters))]


def _chance(seed: int, players: int, kind: int) -> np.random.Generator:
    return np.random.default_rng([seed, players, kind])
