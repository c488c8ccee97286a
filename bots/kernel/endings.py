"""Numbers the ways in which a game can end: void, or won by one side with one stake."""

from typing import Final

from bots.kernel import result
from bots.kernel.compiling import Ints, inlined

VOID: Final = 0
MOST_STAKE: Final = 3
COUNT: Final = 1 + 6 * MOST_STAKE


@inlined
def won_by(side: int, stake: int) -> int:
    return side * MOST_STAKE + stake


@inlined
def of(position: Ints) -> int:
    """Return the ending of a finished game."""
    winner = result.winner(position)
    return VOID if winner < 0 else won_by(winner, result.stake(position, winner))
