"""The expert: infer the hidden hands, then race the legal moves over deals that fit."""

from dataclasses import dataclass
from typing import Final

import numpy as np

from bots.kernel import encoding, kinds, network, weights
from bots.kernel import position as p
from bots.kernel.compiling import Doubles, Ints
from bots.kernel.playouts import SCORES, opinions, play_out
from bots.kernel.race import Race, race
from bots.levels.expert import endgame
from bots.levels.expert.belief import belief_of
from bots.levels.situation import Option, Situation
from bots.levels.styles import leaning
from games.engine.match import Style
from games.engine.table import side_count

# In chances of winning: what a style pays for a habit, and what a point is worth beside the win itself.
STYLE_WEIGHT: Final = 0.06
POINT_WORTH: Final = 0.05
POINT_WORTH_TO_EXPERT_STYLE: Final = 0.003
# A void game is replayed, so it is worth the chance of winning the next, where the expert expects an edge.
EDGE: Final = 0.2
# The policy finds a move e times less likely for about this much less chance of winning.
HUNCH_SCALE: Final = 0.005
LEAST_ODDS: Final = 1e-4


@dataclass(frozen=True, slots=True)
class Verdict:
    best: Option
    chances: dict[Option, float]


def choose(at: Situation, style: Style, seed: int) -> Option:
    options = list(at.moves)
    if endgame.is_solvable(at):
        options = _safest(endgame.solve(at))
    options = _distinct(at, options)
    return options[_search(at, options, style, seed).best if len(options) > 1 else 0]


def judge(at: Situation, seed: int) -> Verdict:
    """The expert's move, and each option's chance of winning. A void game counts as an even chance."""
    if endgame.is_solvable(at):
        chances = {option: (1 + endgame.result(points)) / 2 for option, points in endgame.solve(at).items()}
        return Verdict(choose(at, "expert", seed), chances)
    options = _distinct(at, list(at.moves))
    result = _search(at, options, "expert", seed)
    means = result.means(_payoffs(void=1 / side_count(at.players), point=0)).clip(0, 1)
    # The choice also rests on the policy's opinion, so a higher mean elsewhere is taken for a tie.
    means = np.minimum(means, means[result.best])
    by_number = dict(zip(_numbers(at, options).tolist(), means.tolist(), strict=True))
    chances = {option: by_number[encoding.number_of(option, at.players)] for option in at.moves}
    return Verdict(options[result.best], chances)


def _safest(points: dict[Option, int]) -> list[Option]:
    """The options that do best under perfect play. Playouts then pick one that invites a mistake."""
    best = max(map(endgame.result, points.values()))
    return [option for option in points if endgame.result(points[option]) == best]


def _distinct(at: Situation, options: list[Option]) -> list[Option]:
    return list({encoding.number_of(option, at.players): option for option in options}.values())


def _numbers(at: Situation, options: list[Option]) -> Ints:
    return np.array([encoding.number_of(option, at.players) for option in options], np.int64)


def _payoffs(void: float, point: float) -> Doubles:
    return np.array([result + point * points for result in (0, void, 1) for points in range(SCORES)])


def _search(at: Situation, options: list[Option], style: Style, seed: int) -> Race:
    policies, belief, numbers = weights.load(at.players), belief_of(at, seed), _numbers(at, options)
    pad, spare = network.new_pad(), np.zeros((2, p.FIELDS), np.int64)
    tables, odds = np.zeros(kinds.KINDS, np.int64), np.zeros((kinds.KINDS, len(options)))
    opinions(policies, belief.position, numbers, odds, pad)
    hunches = HUNCH_SCALE * np.log(odds + LEAST_ODDS)

    def sample(places: Ints, deals: int) -> Ints:
        outcomes = np.zeros((deals, len(places)), np.int64)
        play_out(policies, belief, numbers[places], outcomes, tables, spare, pad)
        return outcomes

    point = POINT_WORTH_TO_EXPERT_STYLE if style == "expert" else POINT_WORTH
    payoffs = _payoffs(EDGE + (1 - EDGE) / side_count(at.players), point)
    bonus = np.array([STYLE_WEIGHT * leaning(style, at, option) for option in options])
    return race(sample, payoffs, lambda: tables @ hunches / tables.sum(), bonus)
