"""Chooses the expert's move by playing the legal moves out on deals that fit what it has seen."""

from typing import Final

import numpy as np

from bots.kernel import kinds, network
from bots.kernel import position as p
from bots.kernel.compiling import Doubles, Ints
from bots.kernel.playouts import network_probabilities, play_out
from bots.kernel.race import race
from bots.levels.expert import endgame, kernel_input, payoffs
from bots.levels.expert.belief import belief_of
from bots.levels.situation import Option, Situation
from bots.levels.styles import leaning
from games.engine.match import Style

# These are in units of win probability: the value of a style bias of 1, and the value of each point taken.
STYLE_WEIGHT: Final = 0.06
POINT_WORTH: Final = 0.05
POINT_WORTH_TO_EXPERT_STYLE: Final = 0.003
# This converts a network's log-probability for a move into an estimate of its win probability.
PRIOR_SCALE: Final = 0.005
MIN_PROBABILITY: Final = 1e-4


class Playouts:
    """Plays options to the end of the game, on new deals at each call of `sample`."""

    def __init__(self, at: Situation, options: list[Option], seed: int) -> None:
        self.policies, self.belief = kernel_input.policies_for(at), belief_of(at, seed)
        self.numbers = np.array(kernel_input.numbers(at, options), np.int64)
        self.scratch, self.spare_positions = network.new_scratch(), np.zeros((2, p.FIELDS), np.int64)
        self.network_uses = np.zeros(kinds.NETWORKS, np.int64)
        odds = np.zeros((kinds.NETWORKS, len(options)))
        network_probabilities(self.policies, self.belief.position, self.numbers, odds, self.scratch)
        self.priors = PRIOR_SCALE * np.log(odds + MIN_PROBABILITY)

    def sample(self, places: Ints, deals: int) -> Ints:
        outcomes, numbers = np.zeros((deals, len(places)), np.int64), self.numbers[places]
        play_out(
            self.policies,
            self.belief,
            numbers,
            outcomes,
            self.network_uses,
            self.spare_positions,
            self.scratch,
        )
        return outcomes

    def prior_estimate(self) -> Doubles:
        """Return the networks' estimate for each option, weighting each network by how often it played our
        side.
        """
        prior_estimate: Doubles = self.network_uses @ self.priors / self.network_uses.sum()
        return prior_estimate


def choose(at: Situation, style: Style, seed: int) -> Option:
    options = kernel_input.distinct(
        at, _best_under_perfect_play(at) if endgame.is_solvable(at) else list(at.moves)
    )
    if len(options) == 1:
        return options[0]
    playouts = Playouts(at, options, seed)
    point = POINT_WORTH_TO_EXPERT_STYLE if style == "expert" else POINT_WORTH
    bonus = np.array([STYLE_WEIGHT * leaning(style, at, option) for option in options])
    return options[race(playouts.sample, payoffs.for_search(at, point), playouts.prior_estimate, bonus)]


def _best_under_perfect_play(at: Situation) -> list[Option]:
    """Return the options that do best under perfect play.

    The playouts then pick the one that gains most from an opponent's mistakes.
    """
    values = {
        option: payoffs.counted(at, at.side, stake)
        if stake > 0
        else -payoffs.counted(at, 1 - at.side, -stake)
        for option, stake in endgame.solve(at).items()
    }
    return [option for option, value in values.items() if value == max(values.values())]
