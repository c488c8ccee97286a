"""Chooses the expert's move by playing the legal moves out on deals that fit what it has seen."""

from typing import Final

import numpy as np

from bots.kernel import kinds
from bots.kernel.compiling import Doubles, Ints
from bots.kernel.playouts import FIGURES, PAYOFF, Goal, network_probabilities, new_workspace, play_out
from bots.levels.expert import endgame, kernel_input, payoffs
from bots.levels.expert.belief import belief_of
from bots.levels.expert.race import Effort, race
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
# A playout plays at least this many cards, counting this round's, before the value network takes over.
CARDS_AHEAD: Final = 5
# The game's last rounds are always played out.
LAST_ROUNDS: Final = 2
EFFORT: Final = Effort(most_playouts=1_600, margin=0.004)
# One set of networks serves all house rules, so it knows each of them less well, and the search does more.
HOUSE_EFFORT: Final = Effort(most_playouts=2_400, margin=0.003)


class Playouts:
    """Plays options out, on new deals at each call of `sample`."""

    def __init__(self, at: Situation, options: list[Option], seed: int) -> None:
        self.policies, self.values = kernel_input.policies_for(at), kernel_input.values_for(at)
        self.belief, self.space = belief_of(at, seed), new_workspace()
        self.numbers = np.array(kernel_input.numbers(at, options), np.int64)
        self.network_uses = np.zeros(kinds.NETWORKS, np.int64)
        odds = np.zeros((kinds.NETWORKS, len(options)))
        network_probabilities(self.policies, self.belief.position, self.numbers, odds, self.space.scratch)
        self.priors = PRIOR_SCALE * np.log(odds + MIN_PROBABILITY)

    def sample(self, goal: Goal, places: Ints, deals: int) -> Doubles:
        """Return `figures[figure, option, deal]` for the options with these indexes."""
        figures, numbers = np.zeros((FIGURES, len(places), deals)), self.numbers[places]
        play_out(
            self.policies, self.values, self.belief, goal, numbers, figures, self.network_uses, self.space
        )
        return figures

    def prior_estimate(self) -> Doubles:
        """Return the networks' estimate for each option, weighting each network by how often it played our
        side.
        """
        prior_estimate: Doubles = self.network_uses @ self.priors / self.network_uses.sum()
        return prior_estimate


def choose(at: Situation, style: Style, seed: int) -> Option:
    options = candidates(at)
    if len(options) == 1:
        return options[0]
    playouts, goal = Playouts(at, options, seed), goal_for(at, style)
    bonus = np.array([STYLE_WEIGHT * leaning(style, at, option) for option in options])

    def sample(places: Ints, deals: int) -> Doubles:
        paid: Doubles = playouts.sample(goal, places, deals)[PAYOFF]
        return paid

    effort = HOUSE_EFFORT if kernel_input.has_house_rules(at) else EFFORT
    return options[race(sample, playouts.prior_estimate, bonus, effort)]


def candidates(at: Situation) -> list[Option]:
    """Return the options that are worth a search."""
    return kernel_input.distinct(
        at, _best_under_perfect_play(at) if endgame.is_solvable(at) else list(at.moves)
    )


def goal_for(at: Situation, style: Style) -> Goal:
    """Return a goal whose playouts go a few cards ahead, and leave the rest to the value network."""
    left = at.game["stock"] + sum(at.game["hand_sizes"]) + len(at.trick) % at.players
    point = POINT_WORTH_TO_EXPERT_STYLE if style == "expert" else POINT_WORTH
    return Goal(payoffs.for_search(at), point, LAST_ROUNDS * at.players + 1, left - CARDS_AHEAD)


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
