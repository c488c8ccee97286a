import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bots.kernel import encoding, features, habits, heuristics, network, result
from bots.kernel import position as p
from bots.kernel.compiling import fingerprint
from bots.kernel.simd import WIDTH
from bots.levels import beginner, medium
from bots.levels.expert import kernel_input
from bots.levels.situation import Situation, option_of
from bots.levels.styles import HABITS, LEANINGS, leaning
from games.engine.deck import shuffled
from games.engine.game import deal, play
from games.engine.rules import DEFAULT_RULES, random_rules
from games.engine.table import TABLE_SIZES
from tests.bots.positions import random_games, seen


def numbers(moves, game):
    return [encoding.numbering(game.players, game.rules)[option_of(move)] for move in moves]


def hands_of(game):
    return [encoding.packed(numbers(hand, game)) for hand in game.hands]


def replayed(at):
    position, moves = kernel_input.history(at)
    for move in moves:
        p.play(position, move)
    kernel_input.show_hand(position, at)
    return position


def options_in(position):
    options = np.zeros(6, np.int64)
    return options[: p.list_options(position, options)].tolist()


@settings(max_examples=600, deadline=None)
@given(st.sampled_from(TABLE_SIZES), st.booleans(), st.randoms(use_true_random=True))
def test_the_kernel_follows_the_engine_move_for_move(players, house, chance):
    rules = random_rules(players, chance) if house else DEFAULT_RULES
    game = deal(players, chance.randrange(players), shuffled(players, chance), rules)
    position = encoding.undealt(players, game.opener, rules)
    position[p.HANDS : p.HANDS + players] = hands_of(game)
    position[p.CARDS : p.CARDS + len(game.stock)] = numbers(reversed(game.stock), game)
    meek = chance.random() < 0.5
    while not game.finished:
        assert position[p.TURN] == game.seat_on_turn
        assert position[p.SIZE] == len(game.hands[game.seat_on_turn])
        assert options_in(position) == sorted(set(numbers(game.legal_moves, game)))
        # Random play seldom sweeps a game, so the other sides often hold back what would take a trick.
        harmless = [move for move in game.legal_moves if play(game, move).trick.holder != game.seat_on_turn]
        move = chance.choice(
            harmless if meek and harmless and game.side_of(game.seat_on_turn) else game.legal_moves
        )
        game = play(game, move)
        p.play(position, *numbers([move], game))
        assert position[p.HANDS : p.HANDS + players].tolist() == hands_of(game)
        assert position[p.POINTS : p.POINTS + len(game.points)].tolist() == list(game.points)
        assert position[p.UNPLAYED] == sum(hands_of(game)) + encoding.packed(numbers(game.stock, game))
        assert (position[p.HOLDER], position[p.TRICK_POINTS]) == (game.trick.holder, game.trick.points)
    assert position[p.SIZE] == 0
    assert result.winner(position) == (-1 if game.winner is None else game.winner)
    assert game.winner is None or result.stake(position, game.winner) == game.stake


@pytest.mark.parametrize("players", TABLE_SIZES)
def test_a_view_tells_every_move_so_far(players):
    for state in random_games(players, 12):
        at = Situation.of(seen(state))
        position = replayed(at)
        assert len(kernel_input.history(at)[1]) == state.turn - 1
        assert (position[p.TURN], position[p.STOCK]) == (at.seat, len(state.game.stock))
        assert options_in(position) == sorted(set(numbers(state.game.legal_moves, state.game)))


@pytest.mark.parametrize("players", TABLE_SIZES)
def test_the_kernel_knows_the_lower_levels_rules_and_the_styles(players):
    for state in random_games(players, 10):
        at = Situation.of(seen(state))
        position = replayed(at)
        for option in at.moves:
            (number,) = kernel_input.numbers(at, [option])
            assert heuristics.value(position, number) == pytest.approx(medium.value(at, option))
            assert heuristics.beginners_value(position, number) == beginner.value(at, option)
            for style, leanings in LEANINGS.items():
                position[p.LEANINGS + at.seat] = habits.packed(leanings.get(habit, 0) for habit in HABITS)
                assert habits.leaning(position, number) == leaning(style, at, option)


@pytest.mark.parametrize("players", TABLE_SIZES)
def test_the_network_agrees_with_plain_numpy(players):
    scratch = network.new_scratch()
    for state in random_games(players, 2):
        at = Situation.of(seen(state))
        policy, position = kernel_input.policies_for(at)[1], replayed(at)
        choices = p.list_options(position, scratch.options)
        network.move_probabilities(policy, position, choices, scratch)
        assert features.describe(position, scratch.rows) == features.count(position)
        first = policy[scratch.rows[: features.count(position)]].sum(axis=0).clip(0)
        last = first + (first @ policy[:WIDTH] + policy[features.BIAS]).clip(0)
        logits = policy[[features.move_row(position, option) for option in scratch.options[:choices]]] @ last
        odds = np.exp(logits - logits.max())
        assert scratch.odds[:choices] == pytest.approx(odds / odds.sum(), abs=1e-4)


def test_an_edit_to_any_file_renames_the_cache(tmp_path):
    (tmp_path / "caller.py").write_text("import called")
    (tmp_path / "called.py").write_text("LIMIT = 1")
    before = fingerprint(tmp_path)
    (tmp_path / "called.py").write_text("LIMIT = 2")
    assert fingerprint(tmp_path) != before
