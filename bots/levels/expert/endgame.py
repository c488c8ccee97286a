"""With two players and an empty stock nothing is hidden, so the engine can play out every ending."""

from typing import Final

from bots.levels.situation import Option, Situation, option_of
from games.engine.cards import CARDS
from games.engine.game import Game, play
from games.engine.trick import Trick

BEYOND_ANY_STAKE: Final = 4


def is_solvable(at: Situation) -> bool:
    return at.players == 2 and not at.game["stock"]


def solve(at: Situation) -> dict[Option, int]:
    """The game's stake after each option if nobody then errs: negative if it is lost, and 0 if void."""
    game = _laid_open(at)
    return {
        option: _value(play(game, move), at.side, -BEYOND_ANY_STAKE, BEYOND_ANY_STAKE)
        for option, move in at.moves.items()
    }


def _laid_open(at: Situation) -> Game:
    tricks = [
        Trick(trick["opener"], tuple(trick["cards"]), trick["holder"])
        for trick in [*at.game["tricks"], at.game["trick"]]
    ]
    seen = {*at.cards, *(card for trick in tricks for card in trick.cards)}
    theirs = tuple(card for card in CARDS if card not in seen)
    hands = (theirs, at.cards) if at.seat else (at.cards, theirs)
    points = tuple(at.game["points"])
    return Game(tricks[0].opener, (), 0, hands, points, tricks[-1], tuple(tricks[:-1]), at.rules)


def _value(game: Game, side: int, least: int, most: int) -> int:
    """Minimax, which stops looking once the value is known to lie outside `least` to `most`."""
    if game.finished:
        return game.stake if game.winner == side else -game.stake
    ours = game.seat_on_turn == side
    for move in {option_of(move): move for move in game.legal_moves}.values():
        value = _value(play(game, move), side, least, most)
        least, most = (max(least, value), most) if ours else (least, min(most, value))
        if least >= most:
            break
    return least if ours else most
