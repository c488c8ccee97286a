"""A second implementation of the rules, on an array of integers that is cheap to copy and to play out.

A rank is 0 for every card that cuts, 1 and 2 for the points, and 3 to 7 for the rest. An option is a rank or
GATA. A set of cards is one integer, with four bits for the count of each rank.
"""

from typing import Final

import numpy as np

from bots.kernel.compiling import Ints, compiled, inlined

CUTTER: Final = 0
RANKS: Final = 8
GATA: Final = 8
LEADING, FOLLOWING, DECIDING = range(3)

# These are the indexes of a position's fields. SIZE is the hand size of the seat on turn, STOCK is the number
# of cards in the stock, and UNPLAYED is the set of cards that have not been played.
(
    PLAYERS,
    SIDES,
    TURN,
    OPENER,
    HOLDER,
    LEAD,
    PHASE,
    ROUND,
    TRICK_POINTS,
    SIZE,
    STOCK,
    UNPLAYED,
    RANDOM_STATE,
) = range(13)
# SEATING holds each seat's side, in four bits per seat.
# TRICK_TAKERS holds the side that took each trick, plus 1, in three bits per trick. The latest is lowest.
# HOUSE has a bit for each way in which the rules differ from the default.
SEATING, TRICK_TAKERS, HOUSE = range(13, 16)
OTHERS, ALWAYS, NEVER, LAST_TRICK, TIES, STAKES, PLAIN_EIGHTS, TWO_TEAMS, EACH_ALONE = range(9)
HOUSE_RULES: Final = 9
HANDS: Final = 16
POINTS: Final = HANDS + 6
# For each seat, the number of cards that it still holds from when it last let the opponents have points.
# Those cards probably cannot cut.
WEAK_CARDS: Final = POINTS + 6
# For each seat, its style as packed by `habits.packed`.
LEANINGS: Final = WEAK_CARDS + 6
# The stock, with its top card last.
CARDS: Final = LEANINGS + 6
FIELDS: Final = CARDS + 24


@inlined
def one(rank: int) -> int:
    """Return the packed set that holds one card of this rank."""
    return 1 << 4 * rank


@inlined
def count(cards: int, rank: int) -> int:
    return cards >> 4 * rank & 15


@inlined
def is_point(rank: int) -> bool:
    return (rank == 1) | (rank == 2)


@inlined
def wrap(number: int, limit: int) -> int:
    """Return `number % limit` without dividing.

    `number` must be in the range from `-limit` to `2 * limit - 1`.
    """
    return number + limit * ((number < 0) - (number >= limit))


@inlined
def side_of(position: Ints, seat: int) -> int:
    return int(position[SEATING] >> 4 * seat & 15)


@inlined
def has_rule(position: Ints, rule: int) -> bool:
    return bool(position[HOUSE] >> rule & 1)


@inlined
def we_hold(position: Ints) -> bool:
    """Whether the side of the seat on turn holds the trick."""
    return side_of(position, position[HOLDER]) == side_of(position, position[TURN])


@inlined
def next_random(position: Ints) -> float:
    """Return the position's next random number in [0, 1), by SplitMix64. A copy repeats the same numbers."""
    position[RANDOM_STATE] += 1
    bits = np.uint64(position[RANDOM_STATE]) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return int(np.int64(bits >> np.uint64(11))) * 2.0**-53


@compiled
def shuffle(position: Ints, cards: Ints) -> None:
    for place in range(1, len(cards)):
        other = int(next_random(position) * (place + 1))
        cards[place], cards[other] = cards[other], cards[place]


@inlined
def copy(source: Ints, target: Ints) -> None:
    for field in range(FIELDS):
        target[field] = source[field]


@inlined
def list_options(position: Ints, options: Ints) -> int:
    """Write the legal ranks, and gata, into `options` and return how many they are."""
    hand, deciding, found = position[HANDS + position[TURN]], position[PHASE] == DECIDING, 0
    if deciding:
        hand &= 15 * (one(position[LEAD]) | 1)
    for rank in range(RANKS):
        options[found] = rank
        found += count(hand, rank) > 0
    options[found] = GATA
    return int(found + deciding)


@compiled
def play(position: Ints, option: int) -> None:
    """Make a legal move. The game is over when SIZE is 0."""
    seat = position[TURN]
    takes = (option == CUTTER) | (option == position[LEAD]) | (position[PHASE] == LEADING)
    if (not we_hold(position)) & (position[TRICK_POINTS] > 0) & (not takes):
        position[WEAK_CARDS + seat] = position[SIZE]
    if option == GATA:
        _end_trick(position)
        return
    position[WEAK_CARDS + seat] = max(position[WEAK_CARDS + seat] - 1, 0) * (option != CUTTER)
    position[HANDS + seat] -= one(option)
    position[UNPLAYED] -= one(option)
    position[TRICK_POINTS] += is_point(option)
    position[LEAD] = option if position[PHASE] == LEADING else position[LEAD]
    position[HOLDER] = seat if takes else position[HOLDER]
    position[TURN] = wrap(seat + 1, position[PLAYERS])
    position[PHASE] = FOLLOWING
    if position[TURN] == position[OPENER]:
        position[ROUND] += 1
        position[SIZE] -= 1
        position[PHASE] = DECIDING
        if not (position[SIZE] and _opener_decides(position)):
            _end_trick(position)


@inlined
def _opener_decides(position: Ints) -> bool:
    if has_rule(position, OTHERS):
        return bool(position[HOLDER] != position[OPENER])
    return has_rule(position, ALWAYS) or not (has_rule(position, NEVER) or we_hold(position))


@inlined
def _end_trick(position: Ints) -> None:
    holder = position[HOLDER]
    side, last = side_of(position, holder), not position[UNPLAYED]
    position[POINTS + side] += position[TRICK_POINTS] + (last & has_rule(position, LAST_TRICK))
    position[TRICK_TAKERS] = position[TRICK_TAKERS] << 3 | side + 1
    while position[STOCK] and position[SIZE] < 4:
        position[SIZE] += 1
        for step in range(position[PLAYERS]):
            position[STOCK] -= 1
            position[HANDS + wrap(holder + step, position[PLAYERS])] += one(position[CARDS + position[STOCK]])
    position[TURN] = position[OPENER] = holder
    position[LEAD], position[PHASE], position[ROUND], position[TRICK_POINTS] = -1, LEADING, 0, 0
