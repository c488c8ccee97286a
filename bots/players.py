"""The computer players: a seat's view goes in and a move comes out."""

import gc
from random import Random
from typing import Final

from bots.levels import beginner, medium, table_sense
from bots.levels.situation import Option, Situation
from bots.levels.styles import leaning
from games.engine import offline
from games.engine.cards import Move
from games.engine.deck import shuffled
from games.engine.match import Bot, Seat
from games.engine.table import TABLE_SIZES
from games.engine.view import View, view

# On the scale of the rules' values. Wavering makes close calls go either way, so that a bot cannot be read.
STYLE_WEIGHT: Final = 2
WAVERING: Final = {"beginner": 2.0, "medium": 1.0}


def choose(match: View, bot: Bot, seed: int) -> Move:
    """The move of `bot` for the seat that sees `match`. The same view and seed give the same move."""
    at = Situation.of(match)
    if len(at.moves) == 1:
        return next(iter(at.moves.values()))
    if bot.level != "expert":
        return at.moves[_by_rules(at, bot, seed)]
    # Imported late: numba costs time and memory that only a process that searches should pay.
    from bots.levels.expert import search

    return at.moves[search.choose(at, bot.style, seed)]


def warm_up() -> None:
    """Load the kernel, compiling it if it is not cached, and the weights, so that no move waits for them."""
    for players in TABLE_SIZES:
        state, _ = offline.dealt((Seat(bot=Bot()),) * players, 0, shuffled(players, Random(0)))
        choose(view(state, 0, {}), Bot("expert"), 0)
    # numba leaves so many lasting objects that a full collection would stall some move for 100 ms.
    gc.freeze()


def _by_rules(at: Situation, bot: Bot, seed: int) -> Option:
    rules = beginner.value if bot.level == "beginner" else medium.value
    chance = Random(seed)

    def appeal(option: Option) -> float:
        style = table_sense.value(at, option) if bot.style == "expert" else 0
        style += STYLE_WEIGHT * leaning(bot.style, at, option)
        return rules(at, option) + style + WAVERING[bot.level] * chance.random()

    return max(at.moves, key=appeal)
