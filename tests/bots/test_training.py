from random import Random

import numpy as np
import pytest

from bots.kernel import encoding, endings, features, forecast, simd, weights
from bots.kernel.position import LAST_TRICK
from bots.kernel.simd import WIDTH
from bots.kernel.uniform_playouts import replay
from bots.levels.situation import option_of
from bots.training.gradients import backward
from bots.training.schedule import adapt, train, train_values
from games.engine.deck import shuffled
from games.engine.game import deal, play


def test_the_gradient_matches_finite_differences():
    chance = np.random.default_rng(0)
    net, gradient, layers = simd.matrix(80), simd.matrix(80), simd.matrix(2)
    net[:] = chance.normal(0, 0.3, net.shape)
    inputs, outputs, slopes = np.array([66, 67, 67]), np.array([70, 71]), np.array([1, -2], np.float32)

    def forward(rows):
        first = rows[inputs].sum(axis=0).clip(0)
        second = (first @ rows[:WIDTH] + rows[features.BIAS]).clip(0)
        return first, second, slopes @ rows[outputs] @ (first + second)

    layers[:] = forward(net)[:2]
    backward(net, gradient, inputs, layers, outputs, slopes)
    for _ in range(5):
        nudge = chance.normal(0, 1e-6, net.shape)
        change = (forward(net + nudge)[2] - forward(net - nudge)[2]) / 2
        assert (gradient * nudge).sum() == pytest.approx(change, rel=1e-3)


def test_a_seed_gives_the_same_weights_and_they_survive_saving(tmp_path):
    first, again, other = (train(3, 600, seed, lambda games: None) for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)
    weights.save(first, 3, tmp_path)
    assert np.allclose(weights.load(3, tmp_path), first, atol=1e-3)


def test_only_training_for_house_rules_teaches_their_rows():
    default = weights.load(6)
    adapted = adapt(default, 6, 6 * 256 * 105, 1, lambda games: None)
    assert np.abs(default[:2, features.HOUSE :]).max() < 1e-6
    assert np.abs(adapted[:, features.HOUSE + LAST_TRICK]).max(axis=1).min() > 1e-5


def test_a_value_network_learns_that_five_points_win(tmp_path):
    values, _ = train_values(weights.load(2), weights.load(2, house=True), 2, 60_000, 1, lambda games: None)
    weights.save_values(values, 2, tmp_path)
    made, chances = forecast.new_forecast(), []
    for chance in map(Random, range(100)):
        game = deal(2, 0, shuffled(2, chance))
        position, numbers = encoding.dealt(game), encoding.numbering(2, game.rules)
        while not game.finished and max(game.points) < 5:
            move = chance.choice(game.legal_moves)
            game = play(game, move)
            replay(position, np.array([numbers[option_of(move)]]))
        if not game.finished:
            forecast.forecast(weights.load_values(2, tmp_path), position, np.array([1, 1]), made)
            chances.append(made.chances[endings.won_by(game.points.index(max(game.points)), 1)])
    assert np.mean(chances) > 0.8
