"""A small seeded arena, which fails if a level stops beating the one below."""

import pytest

from bots.arena.contests import run
from bots.arena.deals import Contest
from games.engine.rules import PRESETS
from games.engine.table import TABLE_SIZES, side_count


@pytest.mark.parametrize("players", TABLE_SIZES)
@pytest.mark.parametrize(
    ("contender", "field", "games"),
    [("beginner", "random", 400), ("medium", "beginner", 400), ("expert/expert", "medium", 60)],
)
def test_each_level_beats_the_one_below_clear_of_the_interval(contender, field, games, players):
    tally = run(Contest(contender, field, players, games, seed=1))
    assert tally.share - tally.ci95 > 1 / side_count(players)


@pytest.mark.parametrize(
    ("contender", "field", "games", "preset", "players"),
    [
        ("beginner", "random", 60, "sedma", 2),
        ("medium", "beginner", 200, "sedma", 2),
        ("expert/expert", "medium", 40, "sedma", 2),
        ("beginner", "random", 60, "zsirozas", 4),
        ("medium", "beginner", 100, "zsirozas", 4),
    ],
)
def test_the_ladder_holds_in_the_sister_games(contender, field, games, preset, players):
    tally = run(Contest(contender, field, players, games, 1, PRESETS[preset]))
    assert tally.share - tally.ci95 > 0.5
