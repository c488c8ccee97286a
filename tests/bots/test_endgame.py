import pytest

from bots.advice import rate_moves
from bots.levels.expert import endgame
from bots.levels.situation import Situation
from bots.players import choose
from games.engine.game import play
from games.engine.match import STYLES, Bot
from tests.bots.positions import random_game, seen


def points_with_best_play(game, seat):
    if game.finished:
        return game.points[seat]
    better = max if game.seat_on_turn == seat else min
    return better(points_with_best_play(play(game, move), seat) for move in game.legal_moves)


@pytest.fixture(scope="module")
def endings():
    """Two-player views with no stock, each with what the engine itself gives for every move."""
    states = [state for seed in range(25) for state in random_game(2, seed) if not state.game.stock]
    return [
        (
            seen(s),
            {move: points_with_best_play(play(s.game, move), s.seat_on_turn) for move in s.game.legal_moves},
        )
        for s in states
    ]


def test_the_solver_agrees_with_a_full_search_of_the_engine(endings):
    for match, points in endings:
        at = Situation.of(match)
        assert endgame.solve(at) == {option: points[move] for option, move in at.moves.items()}


def test_the_expert_never_throws_away_an_ending(endings):
    results = [(match, {move: endgame.result(p) for move, p in points.items()}) for match, points in endings]
    critical = [(match, result) for match, result in results if len(set(result.values())) > 1]
    assert len(critical) >= 5
    for match, result in critical:
        for style in STYLES:
            assert result[choose(match, Bot("expert", style), 1)] == max(result.values())


def test_a_hint_in_an_ending_is_exact(endings):
    for match, points in endings:
        exact = {move: 1 if taken > 4 else 0.5 if taken == 4 else 0 for move, taken in points.items()}
        assert {rating.move: rating.win_chance for rating in rate_moves(match, 1)} == exact
