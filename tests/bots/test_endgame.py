from random import Random

import pytest

from bots.advice import rate_moves
from bots.levels.expert import endgame
from bots.levels.situation import Situation
from bots.players import choose
from games.engine import offline
from games.engine.deck import shuffled
from games.engine.game import play
from games.engine.match import STYLES, Bot, Seat
from games.engine.rules import PRESETS
from tests.bots.positions import random_games, seen


def stake_with_best_play(game, seat):
    if game.finished:
        return game.stake if game.winner == seat else -game.stake
    better = max if game.seat_on_turn == seat else min
    return better(stake_with_best_play(play(game, move), seat) for move in game.legal_moves)


def lopsided_game(seed):
    """Seat 1 avoids taking tricks while there is a stock, so that the ending decides the stake."""
    chance = Random(seed)
    state, _ = offline.dealt((Seat("a"), Seat("b")), 0, shuffled(2, chance), 10, PRESETS["sedma"])
    while (seat := state.seat_on_turn) is not None:
        yield state
        moves = state.game.legal_moves
        meek = [move for move in moves if play(state.game, move).trick.holder == 0]
        state, _ = offline.moved(state, chance.choice(meek if seat and meek and state.game.stock else moves))


@pytest.fixture(scope="module")
def endings():
    """Two-player views with no stock, each with what a full search gives for every move."""
    states = [*random_games(2, 25), *(state for seed in range(8) for state in lopsided_game(seed))]
    return [
        (
            seen(s),
            {move: stake_with_best_play(play(s.game, move), s.seat_on_turn) for move in s.game.legal_moves},
        )
        for s in states
        if not s.game.stock
    ]


def test_the_solver_agrees_with_a_full_search_of_the_real_cards(endings):
    assert {abs(stake) for _, stakes in endings for stake in stakes.values()} == {0, 1, 2, 3}
    for match, stakes in endings:
        at = Situation.of(match)
        assert endgame.solve(at) == {option: stakes[move] for option, move in at.moves.items()}


def test_the_expert_never_throws_away_an_ending_or_a_stake(endings):
    critical = [(match, stakes) for match, stakes in endings if len(set(stakes.values())) > 1]
    assert len(critical) >= 5
    assert any(min(stakes.values()) > 0 for _, stakes in critical)
    for match, stakes in critical:
        for style in STYLES:
            assert stakes[choose(match, Bot("expert", style), 1)] == max(stakes.values())


def test_a_hint_in_an_ending_is_exact(endings):
    for match, stakes in endings:
        exact = {move: 1 if stake > 0 else 0.5 if stake == 0 else 0 for move, stake in stakes.items()}
        ratings = rate_moves(match, 1)
        assert {rating.move: rating.win_chance for rating in ratings} == exact
        assert all(rating.mistake == (rating.win_chance < max(exact.values())) for rating in ratings)
