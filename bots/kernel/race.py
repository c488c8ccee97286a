"""Spending playouts where the choice is close: an option drops out once more of them could hardly save it."""

from collections.abc import Callable
from typing import Final, TypeAlias

import numpy as np

from bots.kernel.compiling import Doubles, Ints

FIRST_DEALS: Final = 128
MOST_PLAYOUTS: Final = 8_000
# An option stays while it is within so many standard errors of leading by a margin that matters.
PATIENCE: Final = 1.5
MARGIN: Final = 0.004
# The policy's own opinion counts for as much as this many deals.
HUNCH_DEALS: Final = 400

Sampler: TypeAlias = Callable[[Ints, int], Ints]
"""Given some options' places and a number of deals, `outcomes[deal, option]`."""


def race(sample: Sampler, payoffs: Doubles, hunch: Callable[[], Doubles], bonus: Doubles) -> int:
    """Find the option with the best mean payoff plus `bonus`. `hunch` guesses how the means differ."""
    alive, deals, spent = np.arange(len(bonus)), FIRST_DEALS, 0
    outcomes = [np.empty(0, np.int64)] * len(alive)
    while True:
        for option, column in zip(alive, sample(alive, deals).T, strict=True):
            outcomes[option] = np.concatenate([outcomes[option], column])
        spent += deals * len(alive)
        paid = payoffs[np.array([outcomes[option] for option in alive])]
        seen = paid.shape[1]
        scores = (paid.sum(axis=1) + HUNCH_DEALS * hunch()[alive]) / (seen + HUNCH_DEALS) + bonus[alive]
        leader = scores.argmax()
        best = int(alive[leader])
        # One imagined upset keeps a short run of equal outcomes from looking certain.
        errors = np.sqrt(((paid - paid[leader]).var(axis=1) + 1 / seen) / (seen + HUNCH_DEALS))
        alive = alive[(scores + PATIENCE * errors > scores[leader] + MARGIN) | (alive == best)]
        deals = min(seen // 2, (MOST_PLAYOUTS - spent) // len(alive))
        if len(alive) == 1 or deals < FIRST_DEALS // 2:
            return best
