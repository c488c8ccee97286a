"""Finds the best option with few playouts, by dropping each option once it is unlikely to be the best."""

from collections.abc import Callable
from typing import Final, NamedTuple, TypeAlias

import numpy as np

from bots.kernel.compiling import Doubles, Ints

FIRST_DEALS: Final = 64
# An option stays in the race while its score plus this many standard errors beats the leader's by a margin.
STANDARD_ERRORS: Final = 1.5
# The networks' estimate counts for as much as this many deals.
PRIOR_DEALS: Final = 50

Sampler: TypeAlias = Callable[[Ints, int], Doubles]
"""Takes the indexes of some options and a number of deals, and returns `payoffs[option, deal]`."""


class Effort(NamedTuple):
    most_playouts: int
    margin: float
    """A gain in the chance to win that is too small to be worth more playouts."""


def race(sample: Sampler, prior_estimate: Callable[[], Doubles], bonus: Doubles, effort: Effort) -> int:
    """Return the index of the option with the best mean payoff plus `bonus`.

    `prior_estimate` returns the networks' estimate of how the options' payoffs differ.
    """
    alive = np.arange(len(bonus))
    paid = sample(alive, FIRST_DEALS)
    spent, priors = paid.size, PRIOR_DEALS * prior_estimate()
    while True:
        seen = paid.shape[1]
        scores = (paid.sum(axis=1) + priors[alive]) / (seen + PRIOR_DEALS) + bonus[alive]
        leader = scores.argmax()
        best = int(alive[leader])
        # The term 1 / seen adds one imaginary different result, so a short run of equal outcomes does not
        # look certain.
        errors = np.sqrt(((paid - paid[leader]).var(axis=1) + 1 / seen) / (seen + PRIOR_DEALS))
        stays = (scores + STANDARD_ERRORS * errors > scores[leader] + effort.margin) | (alive == best)
        alive = alive[stays]
        deals = min(seen, (effort.most_playouts - spent) // len(alive))
        if len(alive) == 1 or deals < FIRST_DEALS // 2:
            return best
        paid = np.concatenate([paid[stays], sample(alive, deals)], axis=1)
        spent += deals * len(alive)
