"""The rules again, on an array of integers that is cheap to copy and to play out.

A rank is 0 for every card that cuts, 1 and 2 for the points, and 3 to 7 for the rest.
A set of cards is one integer, with four bits for the count of each rank.
"""

from typing import Final

import numpy as np

from bots.kernel.compiling import Ints, compiled, inlined

CUTTER: Final = 0
RANKS: Final = 8
GATA: Final = 8
LEADING, FOLLOWING, DECIDING = range(3)

# The fields of a position. LIVE is the set of unplayed cards; SIZE is the hand size of the seat on turn.
PLAYERS, SIDES, TURN, OPENER, HOLDER, LEAD, PHASE, ROUND, STAKE, SIZE, STOCK, LIVE, LUCK = range(13)
# SEATING has each seat's side in four bits. COLLECTORS has each trick's side plus 1 in three, the latest
# lowest. HOUSE has a bit for each way in which the rules differ from the default.
SEATING, COLLECTORS, HOUSE = range(13, 16)
OTHERS, ALWAYS, NEVER, LAST_TRICK, TIES, STAKES, PLAIN_EIGHTS, TWO_TEAMS, EACH_ALONE = range(9)
HOUSE_RULES: Final = 9
HANDS: Final = 16
POINTS: Final = HANDS + 6
# For each seat, how many of its cards it already had when it last let points go: those hardly cut.
BARE: Final = POINTS + 6
# For each seat, its style as `habits` packs it.
LEANINGS: Final = BARE + 6
# The stock, with its top card last.
CARDS: Final = LEANINGS + 6
FIELDS: Final = CARDS + 24


@inlined
def one(rank: int) -> int:
    return 1 << 4 * rank


@inlined
def count(cards: int, rank: int) -> int:
    return cards >> 4 * rank & 15


@inlined
def is_point(rank: int) -> bool:
    return (rank == 1) | (rank == 2)


@inlined
def wrap(number: int, limit: int) -> int:
    """`number % limit` for a number within one lap of the range, without the cost of dividing."""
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
def chance(position: Ints) -> float:
    """The next number in [0, 1) of the position's own stream (SplitMix64), which a copy repeats."""
    position[LUCK] += 1
    bits = np.uint64(position[LUCK]) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return int(np.int64(bits >> np.uint64(11))) * 2.0**-53


@compiled
def shuffle(position: Ints, cards: Ints) -> None:
    for place in range(1, len(cards)):
        other = int(chance(position) * (place + 1))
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
    if (not we_hold(position)) & (position[STAKE] > 0) & (not takes):
        position[BARE + seat] = position[SIZE]
    if option == GATA:
        _collect(position)
        return
    position[BARE + seat] = max(position[BARE + seat] - 1, 0) * (option != CUTTER)
    position[HANDS + seat] -= one(option)
    position[LIVE] -= one(option)
    position[STAKE] += is_point(option)
    position[LEAD] = option if position[PHASE] == LEADING else position[LEAD]
    position[HOLDER] = seat if takes else position[HOLDER]
    position[TURN] = wrap(seat + 1, position[PLAYERS])
    position[PHASE] = FOLLOWING
    if position[TURN] == position[OPENER]:
        position[ROUND] += 1
        position[SIZE] -= 1
        position[PHASE] = DECIDING
        if not (position[SIZE] and _opener_decides(position)):
            _collect(position)


@inlined
def _opener_decides(position: Ints) -> bool:
    if has_rule(position, OTHERS):
        return bool(position[HOLDER] != position[OPENER])
    return has_rule(position, ALWAYS) or not (has_rule(position, NEVER) or we_hold(position))


@inlined
def _collect(position: Ints) -> None:
    holder = position[HOLDER]
    side, last = side_of(position, holder), not position[LIVE]
    position[POINTS + side] += position[STAKE] + (last & has_rule(position, LAST_TRICK))
    position[COLLECTORS] = position[COLLECTORS] << 3 | side + 1
    while position[STOCK] and position[SIZE] < 4:
        position[SIZE] += 1
        for step in range(position[PLAYERS]):
            position[STOCK] -= 1
            position[HANDS + wrap(holder + step, position[PLAYERS])] += one(position[CARDS + position[STOCK]])
    position[TURN] = position[OPENER] = holder
    position[LEAD], position[PHASE], position[ROUND], position[STAKE] = -1, LEADING, 0, 0
