"""Each option's chance of winning, and how sure its distance from the expert's choice is."""

from typing import Final, NamedTuple

import numpy as np

from bots.levels.expert import endgame, kernel_input, payoffs, search
from bots.levels.situation import Option, Situation

DEALS: Final = 1000
# In standard errors. A game has some forty moves to compare, and successive deals are not quite independent.
NOISE: Final = 3.5


class Chance(NamedTuple):
    of_winning: float
    noise: float
    """How far below the expert's choice luck alone could put it."""


def judge(at: Situation, seed: int, deals: int = DEALS) -> tuple[Option, dict[Option, Chance]]:
    """The expert's move, and every option's chance. A void game counts as an equal share."""
    best = search.choose(at, "expert", seed)
    if endgame.is_solvable(at):
        stakes = endgame.solve(at).items()
        return best, {option: Chance((1 + (stake > 0) - (stake < 0)) / 2, 0) for option, stake in stakes}
    options = kernel_input.distinct(at, list(at.moves))
    # New deals: those that picked the move would flatter it.
    outcomes = search.Playouts(at, options, ~seed).sample(np.arange(len(options)), deals)
    won = dict(zip(kernel_input.numbers(at, options), payoffs.for_hints(at)[outcomes].T, strict=True))
    by_option = {
        option: won[n] for option, n in zip(at.moves, kernel_input.numbers(at, at.moves), strict=True)
    }
    # The choice rests on more deals than these, so a higher mean elsewhere is taken for a tie.
    top = by_option[best].mean()
    return best, {
        option: Chance(float(min(own.mean(), top)), float(NOISE * (own - by_option[best]).std() / deals**0.5))
        for option, own in by_option.items()
    }
