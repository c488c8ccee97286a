"""What the network is told: only what the seat on turn can know, as a list of rows of its weights.

A rank is described by its kind and its counts, never by its name, so kings and queens are learned at once.
"""

from itertools import accumulate
from typing import Final

from bots.kernel import position as p
from bots.kernel.compiling import Ints, inlined
from bots.kernel.lanes import WIDTH, lowest_bit

RANK_STATES: Final = 3 * 3 * 2 * 5 * 7
# The first rows are the hidden layer: one for each of its inputs, then its bias.
BIAS: Final = WIDTH
RANK, TRICK, STAKE, SCORE, CLOCK, SEAT, MOVE, GATA, HOUSE, ROWS = accumulate(
    [BIAS + 1, RANK_STATES, 4 * 6 * 6, 6 * 5 * 6, 6 * 6 * 5, 25 * 5, 6 * 5 * 6, RANK_STATES, 1, p.HOUSE_RULES]
)
MOST_FEATURES: Final = p.RANKS + 4 + 6 + p.HOUSE_RULES


@inlined
def kind_of(position: Ints, rank: int) -> int:
    """Cutter, point or plain, and whether it is the lead's rank: 0 to 5."""
    return int(((rank > 0) + (rank > 2)) * 2 + (rank == position[p.LEAD]))


@inlined
def _rank_state(position: Ints, rank: int) -> int:
    held = p.count(position[p.HANDS + position[p.TURN]], rank)
    unseen = p.count(position[p.LIVE], rank) - held
    return int(((position[p.PHASE] * 6 + kind_of(position, rank)) * 5 + held) * 7 + unseen)


@inlined
def _points(position: Ints, seat: int) -> int:
    return int(min(position[p.POINTS + p.side_of(position, seat)], 5))


@inlined
def move_row(position: Ints, option: int) -> int:
    return GATA if option == p.GATA else MOVE + _rank_state(position, option)


@inlined
def count(position: Ints) -> int:
    """How many features `describe` writes."""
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
    rows[9] = STAKE + (holder * 5 + min(position[p.STAKE], 4)) * 6 + _points(position, position[p.HOLDER])
    rows[10] = SCORE + (_points(position, seat) * 6 + best) * 5 + second
    rows[11] = CLOCK + position[p.STOCK] * 5 + position[p.SIZE]
    for step in range(players):
        other = p.wrap(seat + step, players)
        rows[12 + step] = SEAT + (step * 5 + position[p.BARE + other]) * 6 + _points(position, other)
    used, rules = 12 + players, position[p.HOUSE]
    while rules:
        rows[used] = HOUSE + lowest_bit(rules)
        used, rules = used + 1, rules & rules - 1
    return int(used)
