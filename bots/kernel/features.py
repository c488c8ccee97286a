"""Computes the network's inputs from what the seat on turn can know.

A feature is the index of a row in the weight matrix, and the first layer is the sum of those rows. A rank is
described by its kind and its counts rather than its name, so what the network learns about kings also applies
to queens.
"""

from itertools import accumulate
from typing import Final

from bots.kernel import position as p
from bots.kernel.compiling import Ints, inlined
from bots.kernel.simd import WIDTH, lowest_bit

RANK_STATES: Final = 3 * 3 * 2 * 5 * 7
# The first rows are the hidden layer: one for each of its inputs, then its bias.
BIAS: Final = WIDTH
RANK, TRICK, TRICK_POINTS, SCORE, CARDS_LEFT, SEAT, MOVE, GATA, HOUSE, ROWS = accumulate(
    [BIAS + 1, RANK_STATES, 4 * 6 * 6, 6 * 5 * 6, 6 * 6 * 5, 25 * 5, 6 * 5 * 6, RANK_STATES, 1, p.HOUSE_RULES]
)
MOST_FEATURES: Final = p.RANKS + 4 + 6 + p.HOUSE_RULES


@inlined
def kind_of(position: Ints, rank: int) -> int:
    """Classify a rank as 0 to 5: a cutter, a point or a plain card, and whether it is the lead's rank."""
    return int(((rank > 0) + (rank > 2)) * 2 + (rank == position[p.LEAD]))


@inlined
def _rank_state(position: Ints, rank: int) -> int:
    held = p.count(position[p.HANDS + position[p.TURN]], rank)
    unseen = p.count(position[p.UNPLAYED], rank) - held
    return int(((position[p.PHASE] * 6 + kind_of(position, rank)) * 5 + held) * 7 + unseen)


@inlined
def _points(position: Ints, seat: int) -> int:
    return int(min(position[p.POINTS + p.side_of(position, seat)], 5))


@inlined
def move_row(position: Ints, option: int) -> int:
    """Return the row of the weights that scores this option."""
    return GATA if option == p.GATA else MOVE + _rank_state(position, option)


@inlined
def count(position: Ints) -> int:
    """Return how many features `describe` writes for this position."""
    used, rules = 12 + position[p.PLAYERS], position[p.HOUSE]
    while rules:
        used, rules = used + 1, rules & rules - 1
    return int(used)


@inlined
def describe(position: Ints, rows: Ints) -> int:
    """Write the position's features into `rows` and return how many they are."""
    seat, players = position[p.TURN], position[p.PLAYERS]
    for rank in range(p.RANKS):
        rows[rank] = RANK + _rank_state(position, rank)
    best = second = 0
    for step in range(1, position[p.SIDES]):
        points = _points(position, p.wrap(seat + step, players))
        best, second = max(best, points), max(second, min(best, points))
    place, holder = p.wrap(seat - position[p.OPENER], players), p.wrap(position[p.HOLDER] - seat, players)
    rows[8] = TRICK + (position[p.ROUND] * 6 + place) * 6 + holder
    rows[9] = (
        TRICK_POINTS
        + (holder * 5 + min(position[p.TRICK_POINTS], 4)) * 6
        + _points(position, position[p.HOLDER])
    )
    rows[10] = SCORE + (_points(position, seat) * 6 + best) * 5 + second
    rows[11] = CARDS_LEFT + position[p.STOCK] * 5 + position[p.SIZE]
    for step in range(players):
        other = p.wrap(seat + step, players)
        rows[12 + step] = SEAT + (step * 5 + position[p.WEAK_CARDS + other]) * 6 + _points(position, other)
    used, rules = 12 + players, position[p.HOUSE]
    while rules:
        rows[used] = HOUSE + lowest_bit(rules)
        used, rules = used + 1, rules & rules - 1
    return int(used)
