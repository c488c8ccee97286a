"""A small seeded arena, which fails if a level stops beating the one below."""

import pytest

from bots.arena.contests import run
from bots.arena.deals import Contest
from games.engine.table import TABLE_SIZES, side_count


@pytest.mark.parametrize("players", TABLE_SIZES)
@pytest.mark.parametrize(
    ("contender", "field", "games"),
    [("beginner", "random", 400), ("medium", "beginner", 400), ("expert/expert", "medium", 60)],
)
def test_each_level_beats_the_one_below_clear_of_the_interval(contender, field, games, players):
    tally = run(Contest(contender, field, players, games, seed=1))
    assert tally.share - tally.ci95 > 1 / side_count(players)
