"""Back-propagation through the network, and the Adam step."""

from math import sqrt
from typing import Any

import numba
import numpy as np

from bots.kernel import features, simd
from bots.kernel.compiling import Floats, Ints, compiled, inlined
from bots.kernel.simd import WIDTH


@inlined
def _accumulate(gradient: Floats, row: int, direction: Any, factor: float) -> None:
    simd.store(gradient, row, simd.add_scaled(simd.load(gradient, row), direction, factor))


@compiled
def backward(
    weights: Floats, gradient: Floats, inputs: Ints, layers: Floats, outputs: Ints, slopes: Floats
) -> None:
    """Add one decision's gradient to `gradient`, given each output's derivative. It overwrites `layers`."""
    first, second = simd.load(layers, 0), simd.load(layers, 1)
    last, slope = simd.add(first, second), simd.zeros()
    for place in range(len(outputs)):
        slope = simd.add_scaled(slope, simd.load(weights, outputs[place]), slopes[place])
        _accumulate(gradient, outputs[place], last, slopes[place])
    inner = simd.where_positive(second, slope)
    _accumulate(gradient, features.BIAS, inner, 1.0)
    active = simd.positives(first)
    while active:
        unit = simd.lowest_bit(active)
        active &= active - 1
        _accumulate(gradient, unit, inner, layers[0, unit])
        layers[1, unit] = simd.dot(inner, simd.load(weights, unit))
    slope = simd.where_positive(first, simd.add(slope, simd.load(layers, 1)))
    for row in inputs:
        _accumulate(gradient, row, slope, 1.0)


@numba.njit(error_model="numpy")
def adam(net: Floats, rate: float, hidden_rate: float) -> None:
    """Take one Adam step up the gradient, and then clear it. The hidden layer uses `hidden_rate`."""
    weights, gradient, mean, square = net[0].ravel(), net[1].ravel(), net[2].ravel(), net[3].ravel()
    for place in range(len(weights)):
        # The tiny terms keep rows that are never used out of the processor's slow denormal range.
        slope = gradient[place] + np.float32(1e-15)
        mean[place] += np.float32(0.2) * (slope - mean[place])
        square[place] += np.float32(0.002) * (slope * slope - square[place])
        step = np.float32(hidden_rate if place < WIDTH * WIDTH else rate)
        weights[place] += step * mean[place] / (sqrt(square[place]) + np.float32(1e-3))
        gradient[place] = 0
