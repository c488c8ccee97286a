"""Measures the accuracy of hints, by following them through whole games against computers."""

from random import Random
from statistics import fmean, pstdev
from typing import Final, NamedTuple

from bots.arena.entrants import ArenaError
from bots.arena.tally import Z95
from bots.levels.situation import Situation
from bots.players import choose
from games.engine import offline
from games.engine.deck import shuffled
from games.engine.match import Bot, Level, Seat
from games.engine.rules import DEFAULT_RULES, Rules
from games.engine.table import side_count
from games.engine.view import view

# This is fewer deals than a real hint uses. That adds noise to each chance, but does not change their mean.
DEALS: Final = 100


class Calibration(NamedTuple):
    shown: float
    won: float
    """The share of games won. As in a hint, a void game counts as an equal share."""
    ci95: float
    """Half the width of the 95% interval of the difference between `shown` and `won`."""


def follow_hints(
    players: int, level: Level, games: int, seed: int, rules: Rules = DEFAULT_RULES
) -> Calibration:
    if games < 1:
        raise ArenaError("The number of games must be at least 1.")
    played = [_game(players, Bot(level), rules, Random(f"{seed} hints {number}")) for number in range(games)]
    shown, won = zip(*played, strict=True)
    spread = pstdev(chance - result for chance, result in played)
    return Calibration(fmean(shown), fmean(won), Z95 * spread / games**0.5)


def _game(players: int, bot: Bot, rules: Rules, chance: Random) -> tuple[float, float]:
    """Play one game. Return the mean chance that the hints gave seat 0, and that seat's result."""
    # The import is late because it loads numba.
    from bots.advice.chances import judge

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
    return fmean(shown), 1 / side_count(players, rules) if winner is None else winner == 0
