"""The policy: two layers of 64 units that give each legal move its probability."""

from math import exp
from typing import Any, NamedTuple

import numpy as np

from bots.kernel import features, lanes
from bots.kernel.compiling import Doubles, Floats, Ints, compiled, inlined


class Pad(NamedTuple):
    """Working memory for one decision."""

    rows: Ints
    layers: Floats
    options: Ints
    odds: Doubles


def new_pad(most_features: int = features.MOST_FEATURES) -> Pad:
    return Pad(np.zeros(most_features, np.int64), lanes.matrix(2), np.zeros(6, np.int64), np.zeros(6))


@inlined
def forward(weights: Floats, rows: Ints, used: int, layers: Floats) -> Any:
    """The last layer, which is the sum of the two that are left in `layers`."""
    first = lanes.zeros()
    for place in range(used):
        first = lanes.add(first, lanes.load(weights, rows[place]))
    first = lanes.where_positive(first, first)
    lanes.store(layers, 0, first)
    # Most units are at zero, and add nothing.
    second, active = lanes.load(weights, features.BIAS), lanes.positives(first)
    while active:
        unit = lanes.lowest_bit(active)
        second = lanes.add_scaled(second, lanes.load(weights, unit), layers[0, unit])
        active &= active - 1
    second = lanes.where_positive(second, second)
    lanes.store(layers, 1, second)
    return lanes.add(first, second)


@compiled
def weigh(weights: Floats, position: Ints, choices: int, pad: Pad) -> None:
    """Fill `pad.odds` with the probabilities of the first `choices` of `pad.options`."""
    rows, layers, options, odds = pad
    last = forward(weights, rows, features.describe(position, rows), layers)
    total = 0.0
    for place in range(choices):
        logit = lanes.dot(last, lanes.load(weights, features.move_row(position, options[place])))
        odds[place] = exp(min(max(logit, -200.0), 200.0))
        total += odds[place]
    for place in range(choices):
        odds[place] /= total
