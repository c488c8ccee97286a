"""Teaching a network to move as the arena's tree search does."""

import random
from collections.abc import Callable
from typing import Final, NamedTuple

import numpy as np

from bots.arena import tree_search
from bots.arena.blind import moves_by_number, root_of
from bots.kernel import features, lanes, network
from bots.kernel import position as p
from bots.kernel.compiling import Doubles, Floats, Ints, compiled
from bots.levels.situation import Situation
from bots.training.gradients import adam, backward
from games.engine import offline
from games.engine.deck import shuffled
from games.engine.match import Seat
from games.engine.view import view

ITERATIONS: Final = 5_000
# The search plays its most visited move. A power of the visits comes near that, and still shows a close call.
SHARPNESS: Final = 4
BATCH: Final = 128
EPOCHS: Final = 6
RATE: Final = 0.012
HIDDEN_RATE: Final = 0.001


class Examples(NamedTuple):
    positions: Ints
    odds: Doubles  # [example, option]


def watch(players: int, games: int, seed: int, progress: Callable[[int], object]) -> Examples:
    """Every choice in some games between tree searches."""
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
    """A search is too slow to give many examples, so the network begins as one that already plays well."""
    net, pad, slopes = lanes.matrix(4, features.ROWS), network.new_pad(), np.zeros(6, np.float32)
    net[0], net[3] = start, 1
    # Less sure of itself, so that it can be taught.
    net[0, features.MOVE : features.HOUSE] *= 0.3
    order = np.concatenate([chance.permutation(len(examples.odds)) for _ in range(EPOCHS)])
    for first in range(0, len(order), BATCH):
        _study(net, examples, order[first : first + BATCH], pad, slopes)
        pace = 1 - first / len(order)
        adam(net, pace * RATE, pace * HIDDEN_RATE)
    weights: Floats = net[0]
    return weights


@compiled
def _study(net: Floats, examples: Examples, batch: Ints, pad: network.Pad, slopes: Floats) -> None:
    for example in batch:
        position = examples.positions[example]
        choices = p.list_options(position, pad.options)
        network.weigh(net[0], position, choices, pad)
        for place in range(choices):
            slopes[place] = examples.odds[example, pad.options[place]] - pad.odds[place]
            pad.options[place] = features.move_row(position, pad.options[place])
        inputs = pad.rows[: features.count(position)]
        backward(net[0], net[1], inputs, pad.layers, pad.options[:choices], slopes)
