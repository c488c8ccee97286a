"""The computer players' entry point: it takes a seat's view and returns a move."""

import gc
from random import Random
from typing import Final

from bots.levels import beginner, expert_style, medium
from bots.levels.situation import Option, Situation
from bots.levels.styles import leaning
from games.engine import offline
from games.engine.cards import Move
from games.engine.deck import shuffled
from games.engine.match import Bot, Seat
from games.engine.table import TABLE_SIZES
from games.engine.view import View, view

# Both are in the units of the rule-of-thumb scores. WAVERING is the most random noise that a level adds to a
# score. It makes close choices go either way, so that people cannot predict the bot.
STYLE_WEIGHT: Final = 2
WAVERING: Final = {"beginner": 2.0, "medium": 1.0}


def choose(match: View, bot: Bot, seed: int) -> Move:
    """Return the move of `bot` for the seat that sees `match`. The same view and seed give the same move."""
    at = Situation.of(match)
    if len(at.moves) == 1:
        return next(iter(at.moves.values()))
    if bot.level != "expert":
        return at.moves[_choose_by_heuristics(at, bot, seed)]
    # The import is late so that only a process that searches pays numba's time and memory.
    from bots.levels.expert import search

    return at.moves[search.choose(at, bot.style, seed)]


def warm_up() -> None:
    """Load the kernel, compiling it if it is not cached, and the weights, so that no move waits for them."""
    for players in TABLE_SIZES:
        state, _ = offline.dealt((Seat(bot=Bot()),) * players, 0, shuffled(players, Random(0)))
        choose(view(state, 0, {}), Bot("expert"), 0)
    # numba creates so many long-lived objects that a full garbage collection would delay a move by 100 ms.
    gc.freeze()


def _choose_by_heuristics(at: Situation, bot: Bot, seed: int) -> Option:
    heuristic = beginner.value if bot.level == "beginner" else medium.value
    chance = Random(seed)

    def score(option: Option) -> float:
        style = expert_style.value(at, option) if bot.style == "expert" else 0
        style += STYLE_WEIGHT * leaning(bot.style, at, option)
        return heuristic(at, option) + style + WAVERING[bot.level] * chance.random()

    return max(at.moves, key=score)
