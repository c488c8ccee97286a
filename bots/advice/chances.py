"""Estimates each option's chance of winning, and the sampling error of its gap to the expert's move."""

from typing import Final, NamedTuple

import numpy as np

from bots.levels.expert import endgame, kernel_input, payoffs, search
from bots.levels.situation import Option, Situation

DEALS: Final = 1000
# A gap of up to this many standard errors counts as noise. The bound is wide, because a game has about forty
# moves to compare, and successive deals are not quite independent.
NOISE: Final = 3.5


class Chance(NamedTuple):
    of_winning: float
    noise: float
    """How far below the chance of the expert's move this estimate could fall by sampling error alone."""


def judge(at: Situation, seed: int, deals: int = DEALS) -> tuple[Option, dict[Option, Chance]]:
    """Return the expert's move and each option's chance of winning. A void game counts as an equal share."""
    best = search.choose(at, "expert", seed)
    if endgame.is_solvable(at):
        stakes = endgame.solve(at).items()
        return best, {option: Chance((1 + (stake > 0) - (stake < 0)) / 2, 0) for option, stake in stakes}
    options = kernel_input.distinct(at, list(at.moves))
    # We sample new deals with another seed, because the deals that chose the move are biased in its favour.
    outcomes = search.Playouts(at, options, ~seed).sample(np.arange(len(options)), deals)
    won = dict(zip(kernel_input.numbers(at, options), payoffs.for_hints(at)[outcomes].T, strict=True))
    by_option = {
        option: won[n] for option, n in zip(at.moves, kernel_input.numbers(at, at.moves), strict=True)
    }
    # The expert chose its move on more deals than these, so an option that scores higher here is shown as
    # equal to that move.
    top = by_option[best].mean()
    return best, {
        option: Chance(float(min(own.mean(), top)), float(NOISE * (own - by_option[best]).std() / deals**0.5))
        for option, own in by_option.items()
    }
