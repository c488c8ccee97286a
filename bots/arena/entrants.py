"""Turns a player's name (`LEVEL`, `LEVEL/STYLE`, `random` or `module:function`) into a function."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from random import Random
from typing import TypeAlias

from bots.players import choose
from games.engine.cards import Move
from games.engine.match import LEVELS, STYLES, Bot
from games.engine.view import View

Entrant: TypeAlias = Callable[[View, int], Move]
ALL_SEEING = "all-seeing"
"""The name of the one player who is shown the hidden cards."""


class ArenaError(Exception):
    """A mistake in what the user asked for. The message is shown to them."""


@cache
def entrant(name: str) -> Entrant:
    if ":" in name:
        function = _imported(name.strip())
        return lambda match, seed: function(match)
    level, slash, style = name.strip().lower().partition("/")
    if (level, slash) == ("random", ""):
        return _any_legal_move
    if level not in LEVELS:
        raise ArenaError(
            f"Unknown player {name!r}. Give a level ({', '.join(LEVELS)}), "
            "LEVEL/STYLE, random or module:function."
        )
    if slash and style not in STYLES:
        raise ArenaError(f"Unknown style {style!r}. The styles are {', '.join(STYLES)}.")
    bot = Bot(level, style) if style in STYLES else Bot(level)
    return lambda match, seed: choose(match, bot, seed)


def _any_legal_move(match: View, seed: int) -> Move:
    moves: list[Move] = match["you"]["legal_moves"]
    return Random(seed).choice(moves)


def _imported(name: str) -> Callable[[View], Move]:
    module, _, attribute = name.partition(":")
    try:
        function: Callable[[View], Move] | None = getattr(import_module(module), attribute, None)
    except Exception as error:
        raise ArenaError(f"Cannot import {module!r} for {name}: {error}. Is it on PYTHONPATH?") from error
    if not callable(function):
        raise ArenaError(f"The module {module!r} has no function {attribute!r}.")
    return function
