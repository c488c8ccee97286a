"""The policy network: two layers of 64 units that give each legal move its probability."""

from math import exp
from typing import Any, NamedTuple

import numpy as np

from bots.kernel import features, simd
from bots.kernel.compiling import Doubles, Floats, Ints, compiled, inlined


class Scratch(NamedTuple):
    """Preallocated working memory for one decision, because compiled code cannot allocate."""

    rows: Ints
    layers: Floats
    options: Ints
    odds: Doubles


def new_scratch(most_features: int = features.MOST_FEATURES) -> Scratch:
    return Scratch(np.zeros(most_features, np.int64), simd.matrix(2), np.zeros(6, np.int64), np.zeros(6))


@inlined
def forward(weights: Floats, rows: Ints, used: int, layers: Floats) -> Any:
    """Store the two hidden layers in `layers`, and return their sum, from which the outputs are computed."""
    first = simd.zeros()
    for place in range(used):
        first = simd.add(first, simd.load(weights, rows[place]))
    first = simd.where_positive(first, first)
    simd.store(layers, 0, first)
    # Most units are zero after the ReLU, so the loop visits only the others.
    second, active = simd.load(weights, features.BIAS), simd.positives(first)
    while active:
        unit = simd.lowest_bit(active)
        second = simd.add_scaled(second, simd.load(weights, unit), layers[0, unit])
        active &= active - 1
    second = simd.where_positive(second, second)
    simd.store(layers, 1, second)
    return simd.add(first, second)


@compiled
def move_probabilities(weights: Floats, position: Ints, choices: int, scratch: Scratch) -> None:
    """Fill `scratch.odds` with the probabilities of the first `choices` of `scratch.options`."""
    rows, layers, options, odds = scratch
    last = forward(weights, rows, features.describe(position, rows), layers)
    total = 0.0
    for place in range(choices):
        logit = simd.dot(last, simd.load(weights, features.move_row(position, options[place])))
        odds[place] = exp(min(max(logit, -200.0), 200.0))
        total += odds[place]
    for place in range(choices):
        odds[place] /= total
