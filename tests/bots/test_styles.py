"""Styles are compared on the same positions, so a few games are enough to tell them apart."""

from collections import Counter

import pytest

from bots.levels.situation import Situation, option_of
from bots.levels.styles import habit_of
from bots.players import choose
from games.engine.match import LEVELS, Bot
from tests.bots.positions import random_game, seen

POSITIONS_A_HABIT = 30


@pytest.fixture(scope="module")
def choices():
    """Four-player positions with a game still open, where a habit can be followed or not."""
    found, counts = [], Counter()
    for state in (state for seed in range(60) for state in random_game(4, seed)):
        at = Situation.of(seen(state))
        habits = {habit_of(at, option) for option in at.moves}
        wanted = [habit for habit in habits if habit and counts[habit] < POSITIONS_A_HABIT]
        if wanted and None in habits and max(at.our_points, at.rival_points) < 4:
            found.append((seen(state), at))
            counts.update(wanted)
    return found


@pytest.mark.parametrize("level", LEVELS)
def test_styles_differ_as_their_names_say(level, choices):
    cautious, balanced, aggressive, team_player = (
        Counter(
            habit_of(at, option_of(choose(match, Bot(level, style), seed)))
            for seed, (match, at) in enumerate(choices)
        )
        for style in ("cautious", "balanced", "aggressive", "team_player")
    )
    for habit in ("leads a point", "cuts", "continues"):
        assert cautious[habit] < balanced[habit] < aggressive[habit], habit
    assert team_player["feeds"] > balanced["feeds"]
    assert team_player["cuts over partner"] == 0
