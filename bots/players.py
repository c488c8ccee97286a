"""The computer players: a seat's view goes in and a move comes out."""

from random import Random
from typing import Final

from bots import beginner, medium, table_sense
from bots.situation import Option, Situation
from bots.styles import leaning
from games.engine.cards import Move
from games.engine.match import Bot
from games.engine.view import View

# On the scale of the rules' values. Wavering makes close calls go either way, so that a bot cannot be read.
STYLE_WEIGHT: Final = 1.5
WAVERING: Final = {"beginner": 2.0, "medium": 1.0}


def choose(match: View, bot: Bot, seed: int) -> Move:
    """The move of `bot` for the seat that sees `match`. The same view and seed give the same move."""
    at = Situation.of(match)
    if len(at.moves) == 1:
        return next(iter(at.moves.values()))
    return at.moves[_by_rules(at, bot, seed)]


def warm_up() -> None:
    """Load what the players need, so that no move waits for it."""


def _by_rules(at: Situation, bot: Bot, seed: int) -> Option:
    rules = beginner.value if bot.level == "beginner" else medium.value
    chance = Random(seed)

    def appeal(option: Option) -> float:
        style = table_sense.value(at, option) if bot.style == "expert" else 0
        style += STYLE_WEIGHT * leaning(bot.style, at, option)
        return rules(at, option) + style + WAVERING.get(bot.level, 0) * chance.random()

    return max(at.moves, key=appeal)
