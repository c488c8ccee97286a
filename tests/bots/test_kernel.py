import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bots.kernel import casual, encoding, features, network, weights
from bots.kernel import position as p
from bots.kernel.compiling import fingerprint
from bots.kernel.lanes import WIDTH
from bots.levels import medium
from bots.levels.situation import Situation, option_of
from games.engine.deck import shuffled
from games.engine.game import deal, play
from games.engine.table import TABLE_SIZES
from tests.bots.positions import random_game, seen


def numbers(moves, players):
    return [encoding.number_of(option_of(move), players) for move in moves]


def hands_of(game):
    return [encoding.packed(numbers(hand, game.players)) for hand in game.hands]


def replayed(at):
    opener, moves = encoding.history(at)
    position = encoding.undealt(at.players, opener)
    for move in moves:
        p.play(position, move)
    encoding.show_hand(position, at)
    return position


def options_in(position):
    options = np.zeros(6, np.int64)
    return options[: p.list_options(position, options)].tolist()


@settings(max_examples=200, deadline=None)
@given(st.sampled_from(TABLE_SIZES), st.randoms(use_true_random=True))
def test_the_kernel_follows_the_engine_move_for_move(players, chance):
    game = deal(players, chance.randrange(players), shuffled(players, chance))
    position = encoding.undealt(players, game.opener)
    position[p.HANDS : p.HANDS + players] = hands_of(game)
    position[p.CARDS : p.CARDS + len(game.stock)] = numbers(reversed(game.stock), players)
    while not game.finished:
        assert position[p.TURN] == game.seat_on_turn
        assert position[p.SIZE] == len(game.hands[game.seat_on_turn])
        assert options_in(position) == sorted(set(numbers(game.legal_moves, players)))
        move = chance.choice(game.legal_moves)
        game = play(game, move)
        p.play(position, *numbers([move], players))
        assert position[p.HANDS : p.HANDS + players].tolist() == hands_of(game)
        assert position[p.POINTS : p.POINTS + len(game.points)].tolist() == list(game.points)
        assert position[p.LIVE] == sum(hands_of(game)) + encoding.packed(numbers(game.stock, players))
        assert (position[p.HOLDER], position[p.STAKE]) == (game.trick.holder, game.trick.points)
    assert position[p.SIZE] == 0
    assert p.winner(position) == (-1 if game.winner is None else game.winner)


@pytest.mark.parametrize("players", TABLE_SIZES)
def test_a_view_tells_every_move_so_far(players):
    for state in (state for seed in range(12) for state in random_game(players, seed)):
        at = Situation.of(seen(state))
        position = replayed(at)
        assert len(encoding.history(at)[1]) == state.turn - 1
        assert (position[p.TURN], position[p.STOCK]) == (at.seat, len(state.game.stock))
        assert options_in(position) == sorted(set(numbers(state.game.legal_moves, players)))


@pytest.mark.parametrize("players", TABLE_SIZES)
def test_the_casual_kind_has_the_medium_levels_rules(players):
    for state in (state for seed in range(8) for state in random_game(players, seed)):
        at = Situation.of(seen(state))
        position = replayed(at)
        for option in at.moves:
            number = encoding.number_of(option, players)
            assert casual.value(position, number) == pytest.approx(medium.value(at, option))


@pytest.mark.parametrize("players", TABLE_SIZES)
def test_the_network_agrees_with_plain_numpy(players):
    policy, pad = weights.load(players)[1], network.new_pad()
    for state in random_game(players, 1):
        position = replayed(Situation.of(seen(state)))
        choices = p.list_options(position, pad.options)
        network.weigh(policy, position, choices, pad)
        first = policy[pad.rows[: features.describe(position, pad.rows)]].sum(axis=0).clip(0)
        last = first + (first @ policy[:WIDTH] + policy[features.BIAS]).clip(0)
        logits = policy[[features.move_row(position, option) for option in pad.options[:choices]]] @ last
        odds = np.exp(logits - logits.max())
        assert pad.odds[:choices] == pytest.approx(odds / odds.sum(), abs=1e-4)


def test_an_edit_to_any_file_renames_the_cache(tmp_path):
    (tmp_path / "caller.py").write_text("import called")
    (tmp_path / "called.py").write_text("LIMIT = 1")
    before = fingerprint(tmp_path)
    (tmp_path / "called.py").write_text("LIMIT = 2")
    assert fingerprint(tmp_path) != before
