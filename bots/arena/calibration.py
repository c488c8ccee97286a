"""Measures the accuracy of hints and of a deal's chances, against the results of whole games."""

from collections import defaultdict
from math import hypot
from random import Random
from statistics import fmean
from typing import Final, NamedTuple

from bots.arena.entrants import ArenaError
from bots.arena.tally import Z95
from bots.levels.situation import Situation
from bots.players import choose
from games.engine import offline
from games.engine.deck import shuffled
from games.engine.match import Bot, Level, Seat
from games.engine.rules import Rules
from games.engine.skill import RATED_COMPUTER
from games.engine.table import side_count
from games.engine.view import view

# This is fewer deals than a real hint uses. That adds noise to each chance, but does not change their mean.
DEALS: Final = 100
FIFTHS: Final = 5


class Calibration(NamedTuple):
    shown: float
    won: float
    """The share of games won. As in a hint, a void game counts as an equal share."""
    ci95: float
    """Half the width of the 95% interval of the difference between `shown` and `won`."""


class Shown(NamedTuple):
    """A chance that was shown in some game, and the result that followed."""

    game: str
    chance: float
    result: float


def follow_hints(players: int, level: Level, games: int, seed: int, rules: Rules) -> list[Shown]:
    """Play games by following the hints, against computers of one level."""
    if games < 1:
        raise ArenaError("The number of games must be at least 1.")
    names = (f"{seed} {players} {level} {number}" for number in range(games))
    return [shown for name in names for shown in _hinted_game(players, Bot(level), rules, name)]


def summary(played: list[Shown]) -> Calibration:
    """Compare the chances with the results. A game is one sample, because its chances share a result."""
    chance, won = fmean(shown.chance for shown in played), fmean(shown.result for shown in played)
    errors: defaultdict[str, float] = defaultdict(float)
    for shown in played:
        errors[shown.game] += shown.chance - shown.result - (chance - won)
    return Calibration(chance, won, Z95 * hypot(*errors.values()) / len(played))


def by_fifth(played: list[Shown]) -> dict[int, Calibration]:
    """Summarise each fifth of the range of chances that occurs."""
    fifths: dict[int, list[Shown]] = {}
    for shown in played:
        fifths.setdefault(min(int(shown.chance * FIFTHS), FIFTHS - 1), []).append(shown)
    return {fifth: summary(fifths[fifth]) for fifth in sorted(fifths)}


def deal_and_result(players: int, rules: Rules, name: str) -> list[Shown]:
    """Play one game between experts. Return each side's `deal_chances` with its share of the win."""
    # The import is late because it loads numba.
    from bots.advice.luck import deal_chances

    chance, seats = Random(name), (Seat(bot=RATED_COMPUTER),) * players
    state, _ = offline.dealt(seats, chance.randrange(players), shuffled(players, chance), 10, rules)
    shown = deal_chances(state.game) if state.game else []
    while (seat := state.seat_on_turn) is not None:
        state, _ = offline.moved(state, choose(view(state, seat, {}), RATED_COMPUTER, chance.getrandbits(63)))
    winner = state.results[0].winner
    return [
        Shown(name, own, 1 / len(shown) if winner is None else winner == side)
        for side, own in enumerate(shown)
    ]


def _hinted_game(players: int, bot: Bot, rules: Rules, name: str) -> list[Shown]:
    """Play one game. Return each chance that the hints gave seat 0, with that seat's result."""
    # The import is late because it loads numba.
    from bots.advice.chances import judge

    chance = Random(name)
    seats = (Seat(offline.NIL_ID), *[Seat(bot=bot)] * (players - 1))
    state, _ = offline.dealt(seats, chance.randrange(players), shuffled(players, chance), rules=rules)
    shown = []
    while (seat := state.seat_on_turn) is not None:
        match, seed = view(state, seat, {}), chance.getrandbits(63)
        if seat:
            move = choose(match, bot, seed)
        else:
            at = Situation.of(match)
            best, chances = judge(at, seed, DEALS)
            move = at.moves[best]
            shown.append(chances[best].of_winning)
        state, _ = offline.moved(state, move)
    winner = state.results[0].winner
    result = 1 / side_count(players, rules) if winner is None else winner == 0
    return [Shown(name, each, result) for each in shown]
