"""A player who sees every hand and the stock. It shows how much an honest one has left to gain."""

import numpy as np

from bots.kernel import encoding, kinds
from bots.kernel import position as p
from bots.kernel.network import new_scratch
from bots.kernel.replays import count_wins
from bots.kernel.uniform_playouts import replay
from bots.levels.expert import kernel_input
from bots.levels.situation import Option, Situation
from games.engine.cards import Move
from games.engine.game import Game, deal
from games.engine.view import View

GAMES = 200


def choose(match: View, game: Game, seed: int) -> Move:
    """Play each move out on the true cards, with the opponents played as tree searches, and take the best."""
    at = Situation.of(match)
    position = encoding.dealt(deal(game.players, game.opener, game.deck, game.rules))
    replay(position, kernel_input.history(at)[1])
    position[p.RANDOM_STATE] = seed % 2**62
    seats = [kinds.FOIL if at.is_ours(seat) else kinds.SEARCHER for seat in range(at.players)]
    policies, seat_kinds = kernel_input.policies_for(at), np.tile(seats, (GAMES, 1))

    def wins_after(option: Option) -> float:
        start, wins = position.copy(), np.zeros(at.sides)
        replay(start, np.array(kernel_input.numbers(at, [option])))
        count_wins(policies, start, seat_kinds, 0.1, wins, start.copy(), new_scratch())
        return float(wins[at.side])

    return at.moves[max(at.moves, key=wins_after)]
