"""Picks the move to recommend, and estimates each option's chance of winning and what else it leads to."""

from typing import Final, NamedTuple

import numpy as np

from bots.advice.gains import Prospects
from bots.kernel.compiling import Doubles
from bots.kernel.playouts import PAYOFF, POINTS, POINTS_AFTER_TRICK, TOOK_TRICK, Goal
from bots.levels import medium
from bots.levels.expert import endgame, kernel_input, payoffs, search
from bots.levels.situation import Option, Situation

DEALS: Final = 1000
# A gap of up to this many standard errors counts as noise. The bound is wide, because a game has about forty
# moves to compare, and successive deals are not quite independent.
NOISE: Final = 3.5
# A natural move is recommended in place of the search's, unless it is worse by more than both of these: a
# number of standard errors, and a chance of winning.
CLOSE_ERRORS: Final = 2
CLOSE_CHANCE: Final = 0.01


class Chance(NamedTuple):
    of_winning: float
    noise: float
    """How far below the chance of the recommended move this estimate could fall by sampling error alone."""
    prospects: Prospects


def judge(at: Situation, seed: int, deals: int = DEALS) -> tuple[Option, dict[Option, Chance]]:
    """Return the move to recommend and each option's chance of winning. A void game is an equal share."""
    options = kernel_input.distinct(at, list(at.moves))
    places = {number: place for place, number in enumerate(kernel_input.numbers(at, options))}
    place_of = dict(zip(at.moves, map(places.__getitem__, kernel_input.numbers(at, at.moves)), strict=True))
    # We sample new deals with another seed, because the deals that chose the move are biased in its favour.
    playouts, everything = search.Playouts(at, options, ~seed), np.arange(len(options))

    paid = playouts.sample(search.goal_for(at, "expert"), everything, deals // 2)[PAYOFF]
    searched = search.choose(at, "expert", seed)
    close = [
        option
        for option in search.candidates(at)
        if _is_close(paid[place_of[searched]] - paid[place_of[option]])
    ]
    best = max(close, key=lambda option: (medium.value(at, option), option == searched))

    figures = playouts.sample(Goal.to_the_end(payoffs.for_hints(at)), everything, deals)
    won = {option: figures[PAYOFF, place] for option, place in place_of.items()}
    if endgame.is_solvable(at):
        won = {option: np.array([(1 + np.sign(stake)) / 2]) for option, stake in endgame.solve(at).items()}
    # The move was chosen on other deals too, so an option that scores higher here is shown as equal to it.
    top = won[best].mean()
    return best, {
        option: Chance(
            float(min(own.mean(), top)),
            float(NOISE * (own - won[best]).std() / deals**0.5),
            _prospects(figures[:, place_of[option]].mean(axis=1)),
        )
        for option, own in won.items()
    }


def _is_close(losses: Doubles) -> bool:
    return bool(losses.mean() <= max(CLOSE_CHANCE, CLOSE_ERRORS * losses.std() / len(losses) ** 0.5))


def _prospects(means: Doubles) -> Prospects:
    return Prospects(means[TOOK_TRICK], means[POINTS_AFTER_TRICK], means[POINTS] - means[POINTS_AFTER_TRICK])
