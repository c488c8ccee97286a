"""Trains the networks for one table size: policies for the default rules and house rules, then values."""

from collections.abc import Callable
from random import Random
from typing import Final

import numpy as np

from bots.kernel import features, simd
from bots.kernel.compiling import Floats
from bots.kernel.kinds import CASUAL, FOIL, HUNTER, MASTER, NETWORKS, SEARCHER
from bots.training import imitation
from bots.training.forecasting import learn_values
from bots.training.learning import SELF, TrainingPlan, learn
from games.engine.rules import DEFAULT_RULES, PRESETS, Rules, random_rules

# The opponents of each network, which take turns batch by batch. The master also meets hunters, because the
# expert plays as the master against them.
FIELDS: Final = {HUNTER: (CASUAL,), MASTER: (SELF, SELF, HUNTER), FOIL: (SEARCHER, SEARCHER, MASTER)}
# These are fractions of `games`. They are smaller because these networks start from a trained one.
FOIL_GAMES: Final = 1 / 2
HOUSE_GAMES: Final = 1 / 6
# The number of games between tree searches that the searcher imitates, as a fraction of `games`.
IMITATION_GAMES: Final = 1 / 5000
# The games of the value networks, as fractions of `games`.
VALUE_GAMES: Final = 2 / 3
HOUSE_VALUE_GAMES: Final = 1 / 3

Progress = Callable[[int], object]


def train(players: int, games: int, seed: int, progress: Progress) -> Floats:
    """Train the networks for the default rules. The hunter and the master each play `games` games."""
    policies = simd.matrix(NETWORKS, features.ROWS)
    for kind in (HUNTER, MASTER):
        plan = TrainingPlan(players, [DEFAULT_RULES], FIELDS[kind], games)
        policies[kind] = learn(plan, policies, None, _rng(seed, players, kind), progress)
    examples = imitation.watch(players, max(int(games * IMITATION_GAMES), 1), seed, progress)
    policies[SEARCHER] = imitation.imitate(policies[MASTER], examples, _rng(seed, players, SEARCHER))
    plan = TrainingPlan(players, [DEFAULT_RULES], FIELDS[FOIL], int(games * FOIL_GAMES))
    policies[FOIL] = learn(plan, policies, policies[MASTER], _rng(seed, players, FOIL), progress)
    return policies


def adapt(default: Floats, players: int, games: int, seed: int, progress: Progress) -> Floats:
    """Train the hunter and the master further, at tables with house rules."""
    policies, tables = simd.matrix(2, features.ROWS), _house_tables(players, seed)
    for kind in (HUNTER, MASTER):
        plan = TrainingPlan(players, tables, FIELDS[kind], int(games * HOUSE_GAMES))
        chance = _rng(seed, players, NETWORKS + kind)
        policies[kind] = learn(plan, policies, default[kind], chance, progress)
    return policies


def train_values(
    default: Floats, house: Floats, players: int, games: int, seed: int, progress: Progress
) -> tuple[Floats, Floats]:
    """Train the value networks that go with the policies for the default rules and for house rules."""
    chance = _rng(seed, players, 2 * NETWORKS)
    first = learn_values(players, [DEFAULT_RULES], default, int(games * VALUE_GAMES), chance, progress)
    tables, house_games = _house_tables(players, seed), int(games * HOUSE_VALUE_GAMES)
    return first, learn_values(players, tables, house, house_games, chance, progress, start=first)


def total_games(games: int, values_only: bool) -> int:
    policies = 0 if values_only else 2 + FOIL_GAMES + 2 * HOUSE_GAMES + IMITATION_GAMES
    return int(games * (policies + VALUE_GAMES + HOUSE_VALUE_GAMES))


def _house_tables(players: int, seed: int) -> list[Rules]:
    """Return the rules to train on.

    Half are the presets, which people choose most easily, and half are random.
    """
    chance = Random(seed)
    presets = [rules for rules in PRESETS.values() if rules != DEFAULT_RULES]
    return 100 * presets + [random_rules(players, chance) for _ in range(100 * len(presets))]


def _rng(seed: int, players: int, kind: int) -> np.random.Generator:
    return np.random.default_rng([seed, players, kind])
