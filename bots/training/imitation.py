"""Trains a network to imitate the arena's tree search."""

import random
from collections.abc import Callable
from typing import Final, NamedTuple

import numpy as np

from bots.arena import tree_search
from bots.arena.search_root import moves_by_number, root_of
from bots.kernel import features, network, simd
from bots.kernel import position as p
from bots.kernel.compiling import Doubles, Floats, Ints, compiled
from bots.levels.situation import Situation
from bots.training.gradients import adam, backward
from games.engine import offline
from games.engine.deck import shuffled
from games.engine.match import Seat
from games.engine.view import view

ITERATIONS: Final = 5_000
# The target probabilities are the visit counts raised to this power. That favours the move that the search
# plays, which is the most visited, but still shows when another was close.
SHARPNESS: Final = 4
BATCH: Final = 128
EPOCHS: Final = 6
RATE: Final = 0.012
HIDDEN_RATE: Final = 0.001


class Examples(NamedTuple):
    positions: Ints
    odds: Doubles  # [example, option]


def watch(players: int, games: int, seed: int, progress: Callable[[int], object]) -> Examples:
    """Play games between tree searches, and return every position with a choice as a training example."""
    random.seed(f"{seed} {players}")
    chance, positions, odds = random.Random(random.random()), [], []
    for _ in range(games):
        state, _ = offline.dealt((Seat("searcher"),) * players, 0, shuffled(players, chance))
        while (seat := state.seat_on_turn) is not None:
            at = Situation.of(view(state, seat, {}))
            moves = moves_by_number(at)
            number = next(iter(moves))
            if len(moves) > 1:
                root = root_of(at)
                weights = tree_search.visits(root, ITERATIONS) ** SHARPNESS
                positions.append(root.position)
                odds.append(weights / weights.sum())
                number = int(weights.argmax())
            state, _ = offline.moved(state, moves[number])
        progress(1)
    return Examples(np.array(positions), np.array(odds))


def imitate(start: Floats, examples: Examples, chance: np.random.Generator) -> Floats:
    """Train a copy of `start` on the examples, and return its weights.

    The search is too slow to give many examples, so `start` should already play well.
    """
    net, scratch, slopes = simd.matrix(4, features.ROWS), network.new_scratch(), np.zeros(6, np.float32)
    net[0], net[3] = start, 1
    # Shrinking the output weights makes the network less confident, so that it can still learn.
    net[0, features.MOVE : features.HOUSE] *= 0.3
    order = np.concatenate([chance.permutation(len(examples.odds)) for _ in range(EPOCHS)])
    for first in range(0, len(order), BATCH):
        _accumulate_gradients(net, examples, order[first : first + BATCH], scratch, slopes)
        rate_factor = 1 - first / len(order)
        adam(net, rate_factor * RATE, rate_factor * HIDDEN_RATE)
    weights: Floats = net[0]
    return weights


@compiled
def _accumulate_gradients(
    net: Floats, examples: Examples, batch: Ints, scratch: network.Scratch, slopes: Floats
) -> None:
    for example in batch:
        position = examples.positions[example]
        choices = p.list_options(position, scratch.options)
        network.move_probabilities(net[0], position, choices, scratch)
        for place in range(choices):
            slopes[place] = examples.odds[example, scratch.options[place]] - scratch.odds[place]
            scratch.options[place] = features.move_row(position, scratch.options[place])
        inputs = scratch.rows[: features.count(position)]
        backward(net[0], net[1], inputs, scratch.layers, scratch.options[:choices], slopes)
