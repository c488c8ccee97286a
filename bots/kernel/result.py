"""Who won a finished game, and how much."""

from bots.kernel import position as p
from bots.kernel.compiling import Ints, compiled, inlined
from games.engine.cards import TOTAL_POINTS


@compiled
def winner(position: Ints) -> int:
    """Return the winning side, or -1 if the game is void."""
    best, most = -1, -1
    for side in range(position[p.SIDES]):
        points = position[p.POINTS + side]
        if points >= most:
            best, most = side if points > most else -1, points
    takers = position[p.TRICK_TAKERS] if p.has_rule(position, p.TIES) else 0
    while best < 0 and takers:
        side, takers = (takers & 7) - 1, takers >> 3
        best = side if position[p.POINTS + side] == most else -1
    return best


@inlined
def stake(position: Ints, won_by: int) -> int:
    all_points = position[p.POINTS + won_by] == TOTAL_POINTS + p.has_rule(position, p.LAST_TRICK)
    if not (all_points and p.has_rule(position, p.STAKES)):
        return 1
    takers = position[p.TRICK_TAKERS]
    while takers & 7 == won_by + 1:
        takers >>= 3
    return 2 if takers else 3


@inlined
def worth(position: Ints, won_by: int, side: int) -> float:
    """Return the game's value to `side`: 1 for a win, 0 for a loss, and an equal share for a void game.

    A stake multiplies the distance from the equal share.
    """
    equal = 1 / position[p.SIDES]
    return float(equal if won_by < 0 else equal + stake(position, won_by) * ((won_by == side) - equal))
