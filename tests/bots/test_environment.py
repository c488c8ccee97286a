from functools import partial

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from bots.environment.aec import env
from bots.environment.observations import ACTIONS, observe
from games.engine.refusals import IllegalMove
from games.engine.table import TABLE_SIZES
from tests.bots.positions import random_games, seen, with_other_hidden_cards

TABLES = [
    {"players": 2},
    {"players": 3, "preset": "zsirozas"},
    {"players": 4, "preset": "sedma"},
    {"players": 5, "eights_cut": False, "continuing": "always"},
    {"players": 6, "sides": 2, "stakes": True},
]


# PettingZoo warns of every observation with an action mask, except in the environments that it ships.
@pytest.mark.filterwarnings("ignore:Observation")
@pytest.mark.parametrize("table", TABLES)
def test_it_passes_pettingzoos_own_tests(table):
    api_test(env(**table), num_cycles=100)
    seed_test(partial(env, **table), num_cycles=50)


@pytest.mark.parametrize("players", TABLE_SIZES)
def test_an_observation_masks_the_illegal_moves_and_depends_on_no_hidden_card(players):
    for state in random_games(players, 3):
        own, other = observe(seen(state)), observe(seen(with_other_hidden_cards(state, 1)))
        assert np.array_equal(own["observation"], other["observation"])
        assert {ACTIONS[action] for action in own["action_mask"].nonzero()[0]} == set(state.game.legal_moves)


@pytest.mark.parametrize("table", TABLES)
def test_the_winners_are_rewarded_and_the_rewards_add_up_to_zero(table):
    game = env(**table)
    for seed in range(5):
        game.reset(seed=seed)
        while not game.terminations["seat_0"]:
            game.step(game.last()[0]["action_mask"].argmax())
        match = game.match("seat_0")
        winners = [seat["side"] == match["results"][0]["winner"] for seat in match["seats"]]
        assert [reward > 0 for reward in game.rewards.values()] == winners
        assert sum(game.rewards.values()) == pytest.approx(0)


def test_a_wrong_action_or_table_is_refused_and_the_game_goes_on():
    game = env()
    game.reset(seed=1)
    before = game.last()[0]
    with pytest.raises(IllegalMove):
        game.step(before["action_mask"].argmin())
    with pytest.raises(ValueError, match="0 to 32"):
        game.step(-1)
    assert np.array_equal(game.last()[0]["observation"], before["observation"])
    with pytest.raises(ValueError, match="2 to 6"):
        env(players=7)
