import subprocess
import sys
from itertools import cycle, product

import pytest

from bots.advice import rate_moves
from bots.players import choose, warm_up
from games.engine.match import LEVELS, STYLES, Bot
from games.engine.table import TABLE_SIZES
from games.engine.view import view
from tests.bots.positions import position, random_game, random_games, seen, with_other_hidden_cards

BOTS = [Bot(level, style) for level, style in product(LEVELS, STYLES)]


@pytest.mark.parametrize("players", TABLE_SIZES)
def test_every_bot_makes_a_legal_move_in_every_position(players):
    for match in map(seen, random_game(players, 0)):
        for bot in BOTS:
            assert choose(match, bot, 7) in match["you"]["legal_moves"]


@pytest.mark.parametrize("players", TABLE_SIZES)
def test_under_any_rules_every_bot_moves_legally_and_from_its_view_alone(players):
    for state, bot in zip(random_games(players, 5), cycle(BOTS)):
        move = choose(seen(state), bot, 7)
        assert move in state.game.legal_moves
        assert move == choose(seen(with_other_hidden_cards(state, 1)), bot, 7)


def test_a_match_that_names_no_rules_has_the_default_ones():
    match = seen(position("AH KS 9D JC", "AS QH 8S 9H"))
    without = {field: value for field, value in match.items() if field != "rules"}
    assert [choose(without, bot, 1) for bot in BOTS] == [choose(match, bot, 1) for bot in BOTS]


@pytest.mark.parametrize("players", TABLE_SIZES)
def test_no_peeking_moves_and_ratings_are_the_same_whatever_is_hidden(players):
    for state, style in zip(random_game(players, 1), cycle(STYLES)):
        match, other = seen(state), seen(with_other_hidden_cards(state, state.turn))
        assert match["game"]["commitment"] != other["game"]["commitment"]
        assert rate_moves(match, 3) == rate_moves(other, 3)
        for bot in (Bot(level, style) for level in LEVELS):
            assert choose(match, bot, 3) == choose(other, bot, 3)


@pytest.mark.parametrize("players", [2, 3, 5])
@pytest.mark.parametrize("level", LEVELS)
def test_a_team_player_alone_plays_as_balanced(level, players):
    for match in map(seen, random_game(players, 2)):
        assert choose(match, Bot(level, "team_player"), 5) == choose(match, Bot(level, "balanced"), 5)


@pytest.mark.parametrize("level", LEVELS)
def test_two_points_are_taken_with_the_leads_rank_rather_than_let_go(level):
    match = seen(position("KH QS 9D JC", "AH QD 8D JD", "10D JS 8H 8C", "KS QH 8S 9H", moves="KH AH 10D"))
    assert {choose(match, Bot(level), seed) for seed in range(5)} == {"KS"}


def test_a_beginner_wastes_cutters_and_a_medium_player_does_not():
    match = seen(position("KH KS 9D JC", "7C QH 8S 9H", moves="KH"))
    cuts = {
        level: sum(choose(match, Bot(level), seed) == "7C" for seed in range(100)) for level in LEVELS[:2]
    }
    assert cuts["beginner"] > 30
    assert cuts["medium"] == 0


@pytest.mark.parametrize("seed", [-1, 0, 2**64, 2**200])
def test_any_integer_is_a_seed(seed):
    match = seen(position("AH KS 9D JC", "AS QH 8S 9H"))
    assert all(choose(match, Bot(level), seed) in match["you"]["legal_moves"] for level in LEVELS)


@pytest.mark.parametrize("seat", [1, None])
def test_a_view_that_is_not_on_turn_is_refused(seat):
    with pytest.raises(ValueError, match="not this seat's turn"):
        choose(view(position("AH KS 9D JC", "AS QH 8S 9H"), seat, {}), Bot(), 0)


def run_python(code, root):
    return subprocess.run(
        [sys.executable, "-c", code], cwd=root, check=True, capture_output=True, text=True
    ).stdout


def test_the_lower_levels_load_neither_numba_nor_numpy(pytestconfig):
    code = """
import sys, bots.advice
from tests.bots.positions import *
from bots.players import Bot, choose
for state in random_game(4, 0):
    choose(seen(state), Bot("beginner"), 0), choose(seen(state), Bot("medium", "expert"), 0)
print(sorted({"numba", "numpy", "django"} & set(sys.modules)))
"""
    assert run_python(code, pytestconfig.rootpath) == "[]\n"


def test_once_warmed_up_a_new_process_compiles_nothing(pytestconfig):
    warm_up()
    code = """
from numba.core import event
from tests.bots.positions import *
from bots.players import Bot, choose
with event.install_recorder("numba:compile") as compiles:
    for players in range(2, 7):
        for state in random_game(players, 0):
            choose(seen(state), Bot("expert"), 0)
print(len(compiles.buffer))
"""
    assert run_python(code, pytestconfig.rootpath) == "0\n"
