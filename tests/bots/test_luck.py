from random import Random

import pytest

from bots.advice.luck import deal_chances
from games.engine.deck import shuffled
from games.engine.game import deal
from games.engine.rules import random_rules
from games.engine.table import TABLE_SIZES
from tests.bots.positions import position


@pytest.mark.parametrize("players", TABLE_SIZES)
def test_the_chances_add_up_to_one_under_any_rules_and_do_not_change(players):
    for chance in map(Random, range(3)):
        game = deal(players, 1, shuffled(players, chance), random_rules(players, chance))
        chances = deal_chances(game)
        assert (len(chances), sum(chances)) == (len(game.points), pytest.approx(1))
        assert min(chances) >= 0
        assert deal_chances(game) == chances


def test_the_side_with_the_sevens_and_aces_is_the_lucky_one():
    good, bad = ("7H 7D 7C 7S", "AH AD AC AS"), ("8H 9H JH QH", "8D 9D JD QD")
    assert deal_chances(position(good[0], bad[0], good[1], bad[1]).game)[0] > 0.7
    assert deal_chances(position(bad[0], good[0], bad[1], good[1]).game)[1] > 0.7
