"""Who may sit in the other seats, before any move is seen. A computer's level and style are public."""

from typing import Final, NamedTuple

import numpy as np

from bots.kernel import habits
from bots.kernel.compiling import Doubles
from bots.kernel.kinds import BEGINNER, CASUAL, FOIL, GUESSES, HUNTER, MASTER, MEDIUM, SEARCHER
from bots.levels.situation import Situation
from bots.levels.styles import HABITS, LEANINGS
from games.engine.table import side_of

STRANGER: Final = (HUNTER, MASTER, SEARCHER, CASUAL)
OPPONENTS: Final = np.array([0.15, 0.15, 0.2, 0.5])
ALLY: Final = (HUNTER, MASTER, FOIL, CASUAL)
PARTNER: Final = np.array([0.3, 0.25, 0.2, 0.25])
# How often an opponent is of the same kind as the rest of the table.
ALIKE: Final = 0.9

# The network with which an expert answers each level, and a person, as odds over ALLY.
_ANSWERS: Final = {
    "beginner": np.array([1, 0, 0, 0]),
    "medium": np.array([1, 0, 0, 0]),
    "expert": np.array([0, 0.5, 0.5, 0]),
    None: np.array([OPPONENTS[3], OPPONENTS[0], OPPONENTS[1] + OPPONENTS[2], 0]),
}


class Guess(NamedTuple):
    kinds: tuple[int, ...]
    odds: Doubles
    """[table, kind]"""
    leanings: int = 0


def guess_at(at: Situation, seat: int) -> Guess:
    bot = at.bots[seat]
    if bot is None and not at.is_ours(seat):
        return Guess(STRANGER, ALIKE * np.eye(GUESSES) + (1 - ALIKE) * OPPONENTS)
    if bot is None or seat == at.seat:
        return Guess(ALLY, _at_any_table(PARTNER))
    leanings = habits.packed(LEANINGS[bot.style].get(habit, 0) for habit in HABITS)
    if bot.level == "expert":
        return Guess(ALLY, _at_any_table(_experts_answers(at, seat)), leanings)
    kind = MEDIUM if bot.level == "medium" else BEGINNER
    return Guess((kind,) * GUESSES, _at_any_table(np.eye(GUESSES)[0]), leanings)


def _experts_answers(at: Situation, seat: int) -> Doubles:
    sides = [side_of(other, at.players, at.rules) for other in range(at.players)]
    levels = [
        bot.level if bot else None for bot, side in zip(at.bots, sides, strict=True) if side != sides[seat]
    ]
    odds: Doubles = np.mean([_ANSWERS[level] for level in levels], axis=0)
    return odds


def _at_any_table(odds: Doubles) -> Doubles:
    return np.tile(odds, (GUESSES, 1))
