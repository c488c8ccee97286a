"""The luck of a deal: how often each side wins with these cards, if the expert's networks play them."""

from typing import Final

import numpy as np

from bots.kernel import encoding, kinds, weights
from bots.kernel.network import new_scratch
from bots.kernel.replays import count_wins
from games.engine.game import Game

GAMES: Final = 2000
# An expert's seat is played by one of these networks, drawn anew for each game.
NETWORKS: Final = (kinds.MASTER, kinds.FOIL)
# The networks alone would play a deal in nearly the same way each time, and so give chances that are too near
# to 0 and 1. This share of their moves is made by rules of thumb, as a stand-in for the search's departures.
DEPARTURES: Final = 0.2


def deal_chances(game: Game) -> list[float]:
    """Return each side's chance of winning a game that has just been dealt. A void game is shared."""
    players, start = game.players, encoding.dealt(game)
    policies = weights.load(players, house=bool(encoding.house_bits(players, game.rules)))
    seat_kinds, wins = np.random.default_rng(0).choice(NETWORKS, (GAMES, players)), np.zeros(len(game.points))
    count_wins(policies, start, seat_kinds, DEPARTURES, wins, start.copy(), new_scratch())
    return _in_thousandths(wins.tolist())


def _in_thousandths(wins: list[float]) -> list[float]:
    """Round the sides' shares so that they still add up to 1."""
    shares = [round(1000 * won / GAMES) for won in wins]
    shares[shares.index(max(shares))] += 1000 - sum(shares)
    return [share / 1000 for share in shares]
