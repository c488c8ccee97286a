"""The prior probabilities of each seat's kind of player. A computer's level and style are public."""

from typing import Final, NamedTuple

import numpy as np

from bots.kernel import habits
from bots.kernel.compiling import Doubles
from bots.kernel.kinds import BEGINNER, CASUAL, FOIL, GUESSES, HUNTER, MASTER, MEDIUM, SEARCHER
from bots.levels.situation import Situation
from bots.levels.styles import HABITS, LEANINGS
from games.engine.table import side_of

# The candidate kinds for an unknown opponent and for a partner or an expert, each with their probabilities.
OPPONENT_KINDS: Final = (HUNTER, MASTER, SEARCHER, CASUAL)
OPPONENT_PRIOR: Final = np.array([0.15, 0.15, 0.2, 0.5])
ALLY_KINDS: Final = (HUNTER, MASTER, FOIL, CASUAL)
PARTNER_PRIOR: Final = np.array([0.3, 0.25, 0.2, 0.25])
# The probability that an opponent is of the same kind as the other opponents.
SAME_KIND_PROBABILITY: Final = 0.9

# Which network an expert uses against each level, or against a person (None), as probabilities of ALLY_KINDS.
_EXPERT_NETWORK_AGAINST: Final = {
    "beginner": np.array([1, 0, 0, 0]),
    "medium": np.array([1, 0, 0, 0]),
    "expert": np.array([0, 0.5, 0.5, 0]),
    None: np.array([OPPONENT_PRIOR[3], OPPONENT_PRIOR[0], OPPONENT_PRIOR[1] + OPPONENT_PRIOR[2], 0]),
}


class SeatPrior(NamedTuple):
    kinds: tuple[int, ...]
    odds: Doubles
    """The probability of each kind, indexed as [table_kind, guess]."""
    leanings: int = 0


def prior_for(at: Situation, seat: int) -> SeatPrior:
    """Return the kinds of player that this seat may be, with their prior probabilities."""
    bot = at.bots[seat]
    if bot is None and not at.is_ours(seat):
        return SeatPrior(
            OPPONENT_KINDS,
            SAME_KIND_PROBABILITY * np.eye(GUESSES) + (1 - SAME_KIND_PROBABILITY) * OPPONENT_PRIOR,
        )
    if bot is None or seat == at.seat:
        return SeatPrior(ALLY_KINDS, _for_every_table_kind(PARTNER_PRIOR))
    leanings = habits.packed(LEANINGS[bot.style].get(habit, 0) for habit in HABITS)
    if bot.level == "expert":
        return SeatPrior(ALLY_KINDS, _for_every_table_kind(_expert_prior(at, seat)), leanings)
    kind = MEDIUM if bot.level == "medium" else BEGINNER
    return SeatPrior((kind,) * GUESSES, _for_every_table_kind(np.eye(GUESSES)[0]), leanings)


def _expert_prior(at: Situation, seat: int) -> Doubles:
    """Return the probability that the expert in this seat plays as each network, given its opponents."""
    sides = [side_of(other, at.players, at.rules) for other in range(at.players)]
    levels = [
        bot.level if bot else None for bot, side in zip(at.bots, sides, strict=True) if side != sides[seat]
    ]
    odds: Doubles = np.mean([_EXPERT_NETWORK_AGAINST[level] for level in levels], axis=0)
    return odds


def _for_every_table_kind(odds: Doubles) -> Doubles:
    return np.tile(odds, (GUESSES, 1))
