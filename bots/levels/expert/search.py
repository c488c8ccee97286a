"""The expert's move: race the legal moves over deals that fit what it has seen."""

from typing import Final

import numpy as np

from bots.kernel import kinds, network
from bots.kernel import position as p
from bots.kernel.compiling import Doubles, Ints
from bots.kernel.playouts import opinions, play_out
from bots.kernel.race import race
from bots.levels.expert import endgame, payoffs, reading
from bots.levels.expert.belief import belief_of
from bots.levels.situation import Option, Situation
from bots.levels.styles import leaning
from games.engine.match import Style

# In chances of winning: what a style pays for a habit, and what a point is worth beside the win itself.
STYLE_WEIGHT: Final = 0.06
POINT_WORTH: Final = 0.05
POINT_WORTH_TO_EXPERT_STYLE: Final = 0.003
# The policy finds a move e times less likely for about this much less chance of winning.
HUNCH_SCALE: Final = 0.005
LEAST_ODDS: Final = 1e-4


class Playouts:
    """Plays some options out, on new deals at each call."""

    def __init__(self, at: Situation, options: list[Option], seed: int) -> None:
        self.policies, self.belief = reading.policies_for(at), belief_of(at, seed)
        self.numbers = np.array(reading.numbers(at, options), np.int64)
        self.pad, self.spare = network.new_pad(), np.zeros((2, p.FIELDS), np.int64)
        self.answers = np.zeros(kinds.NETWORKS, np.int64)
        odds = np.zeros((kinds.NETWORKS, len(options)))
        opinions(self.policies, self.belief.position, self.numbers, odds, self.pad)
        self.hunches = HUNCH_SCALE * np.log(odds + LEAST_ODDS)

    def sample(self, places: Ints, deals: int) -> Ints:
        outcomes, numbers = np.zeros((deals, len(places)), np.int64), self.numbers[places]
        play_out(self.policies, self.belief, numbers, outcomes, self.answers, self.spare, self.pad)
        return outcomes

    def hunch(self) -> Doubles:
        """The networks' opinion, each counted as often as it has been the right one for the table."""
        hunch: Doubles = self.answers @ self.hunches / self.answers.sum()
        return hunch


def choose(at: Situation, style: Style, seed: int) -> Option:
    options = reading.distinct(at, _safest(at) if endgame.is_solvable(at) else list(at.moves))
    if len(options) == 1:
        return options[0]
    playouts = Playouts(at, options, seed)
    point = POINT_WORTH_TO_EXPERT_STYLE if style == "expert" else POINT_WORTH
    bonus = np.array([STYLE_WEIGHT * leaning(style, at, option) for option in options])
    return options[race(playouts.sample, payoffs.to_play_for(at, point), playouts.hunch, bonus)]


def _safest(at: Situation) -> list[Option]:
    """The options that do best under perfect play. Playouts then pick one that invites a mistake."""
    values = {
        option: payoffs.counted(at, at.side, stake)
        if stake > 0
        else -payoffs.counted(at, 1 - at.side, -stake)
        for option, stake in endgame.solve(at).items()
    }
    return [option for option, value in values.items() if value == max(values.values())]
