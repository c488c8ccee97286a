"""Solves endings exactly. With two players and an empty stock, no card is hidden."""

from bots.kernel.endings import MOST_STAKE
from bots.levels.situation import Option, Situation, option_of
from games.engine.cards import CARDS
from games.engine.game import Game, play
from games.engine.trick import Trick


def is_solvable(at: Situation) -> bool:
    return at.players == 2 and not at.game["stock"]


def solve(at: Situation) -> dict[Option, int]:
    """Return each option's result under perfect play: the stake if we win, minus it if we lose, 0 if void."""
    game = _game_with_both_hands(at)
    # The search of a position ends as soon as it finds a win for the highest stake that is still possible.
    highest = MOST_STAKE if game.rules.stakes and not all(game.points) else 1
    return {option: _value(play(game, move), at.side, -highest, highest) for option, move in at.moves.items()}


def _game_with_both_hands(at: Situation) -> Game:
    """Build the engine's Game, giving the opponent every card that we have not seen."""
    tricks = [
        Trick(trick["opener"], tuple(trick["cards"]), trick["holder"])
        for trick in [*at.game["tricks"], at.game["trick"]]
    ]
    seen = {*at.cards, *(card for trick in tricks for card in trick.cards)}
    theirs = tuple(card for card in CARDS if card not in seen)
    hands = (theirs, at.cards) if at.seat else (at.cards, theirs)
    points = tuple(at.game["points"])
    return Game(tricks[0].opener, (), 0, hands, points, tricks[-1], tuple(tricks[:-1]), at.rules)


def _value(game: Game, side: int, alpha: int, beta: int) -> int:
    """Return the game's value to `side`, by minimax with alpha-beta pruning."""
    if game.finished:
        return game.stake if game.winner == side else -game.stake
    ours = game.seat_on_turn == side
    for move in {option_of(move): move for move in game.legal_moves}.values():
        value = _value(play(game, move), side, alpha, beta)
        alpha, beta = (max(alpha, value), beta) if ours else (alpha, min(beta, value))
        if alpha >= beta:
            break
    return alpha if ours else beta
