"""The value network, which forecasts how a game will end from a position between two tricks.

It sees every hand of a sampled deal and each seat's kind of player, but not the order of the stock. One
forecast therefore stands for the mean of many playouts. Seats and sides are counted from the seat that leads.
"""

from itertools import accumulate
from math import exp
from typing import Final, NamedTuple

import numpy as np

from bots.kernel import endings, network, simd
from bots.kernel import position as p
from bots.kernel.compiling import Doubles, Floats, Ints, compiled, inlined
from bots.kernel.features import BIAS
from games.engine.cards import TOTAL_POINTS

# These are the first rows of each group of weights. The last two groups are the outputs.
HELD, HAND, KIND, STOCKED, SIDE, SCORE, CARDS_LEFT, HOUSE, ENDING, POINTS_TO_COME, ROWS = accumulate(
    [
        BIAS + 1,
        6 * 3 * 4 * 3 * 2 * 4,
        6 * 5 * 5 * 4,
        6 * 7 * 4,
        3 * 7 * 13,
        6 * 6 * 2,
        6 * 6 * 5 * 9,
        13 * 5,
        p.HOUSE_RULES,
        endings.COUNT,
        6,
    ]
)
MOST_FEATURES: Final = 6 * (4 + 2) + p.RANKS + 6 + 2 + p.HOUSE_RULES


class Forecast(NamedTuple):
    """One forecast, and the working memory that makes it."""

    chances: Doubles  # [ending]
    points: Doubles  # [side]: the points that it will have at the end
    rows: Ints
    layers: Floats


def new_forecast() -> Forecast:
    return Forecast(np.zeros(endings.COUNT), np.zeros(6), np.zeros(MOST_FEATURES, np.int64), simd.matrix(2))


@compiled
def forecast(weights: Floats, position: Ints, kinds: Ints, into: Forecast) -> int:
    """Fill `into`, and return the number of features that it has put into `into.rows`."""
    chances, points, rows, layers = into
    used = _describe(position, kinds, rows)
    last = network.forward(weights, rows, used, layers)
    for ending in range(endings.COUNT):
        chances[ending] = 0
    # The network learns only the differences between logits, so a void game's is fixed at 0.
    total = chances[endings.VOID] = 1.0
    for side in range(position[p.SIDES]):
        place = place_of(position, side)
        to_come = simd.dot(last, simd.load(weights, POINTS_TO_COME + place))
        points[side] = position[p.POINTS + side] + TOTAL_POINTS * to_come
        for stake in range(1, highest_stake(position) + 1):
            logit = simd.dot(last, simd.load(weights, ENDING + endings.won_by(place, stake)))
            chances[endings.won_by(side, stake)] = weight = exp(min(logit, 200.0))
            total += weight
    for ending in range(endings.COUNT):
        chances[ending] /= total
    return used


@inlined
def place_of(position: Ints, side: int) -> int:
    """Return how many sides after the leader's this one is."""
    return p.wrap(side - p.side_of(position, position[p.TURN]), position[p.SIDES])


@inlined
def highest_stake(position: Ints) -> int:
    return endings.MOST_STAKE if p.has_rule(position, p.STAKES) else 1


@inlined
def _describe(position: Ints, kinds: Ints, rows: Ints) -> int:
    players, in_hands, used = position[p.PLAYERS], 0, 0
    for seat in range(players):
        in_hands += position[p.HANDS + seat]
    stock, draws = position[p.UNPLAYED] - in_hands, position[p.STOCK] // players
    stage = (draws > 0) + (draws > 2) + (draws > 6)
    for step in range(players):
        seat = p.wrap(position[p.TURN] + step, players)
        hand, ours = position[p.HANDS + seat], 0
        for partner in range(p.side_of(position, seat), players, position[p.SIDES]):
            ours += position[p.HANDS + partner]
        for rank in range(p.RANKS):
            held, with_rivals = p.count(hand, rank), min(p.count(in_hands - ours, rank), 2)
            state = ((step * 3 + _sort_of(rank)) * 4 + held - 1) * 3 + with_rivals
            rows[used] = HELD + (state * 2 + (p.count(ours, rank) > held)) * 4 + min(p.count(stock, rank), 3)
            used += held > 0
        point_cards = p.count(hand, 1) + p.count(hand, 2)
        rows[used] = HAND + ((step * 5 + p.count(hand, p.CUTTER)) * 5 + point_cards) * 4 + stage
        rows[used + 1] = KIND + (step * 7 + kinds[seat]) * 4 + stage
        used += 2
    for rank in range(p.RANKS):
        rows[used] = STOCKED + (_sort_of(rank) * 7 + p.count(stock, rank)) * 13 + draws
        used += p.count(stock, rank) > 0
    rows[used] = CARDS_LEFT + draws * 5 + position[p.SIZE]
    used, rules = _describe_score(position, rows, used + 1), position[p.HOUSE]
    while rules:
        rows[used] = HOUSE + simd.lowest_bit(rules)
        used, rules = used + 1, rules & rules - 1
    return int(used)


@inlined
def _describe_score(position: Ints, rows: Ints, used: int) -> int:
    took_a_trick, takers = 0, position[p.TRICK_TAKERS]
    while takers:
        took_a_trick, takers = took_a_trick | 1 << (takers & 7) - 1, takers >> 3
    own = best = second = 0
    for side in range(position[p.SIDES]):
        place, points = place_of(position, side), min(position[p.POINTS + side], 5)
        rows[used + side] = SIDE + (place * 6 + points) * 2 + (took_a_trick >> side & 1)
        if place:
            best, second = max(best, points), max(second, min(best, points))
        else:
            own = points
    used += position[p.SIDES]
    to_come = p.count(position[p.UNPLAYED], 1) + p.count(position[p.UNPLAYED], 2)
    rows[used] = SCORE + ((own * 6 + best) * 5 + second) * 9 + to_come
    return int(used + 1)


@inlined
def _sort_of(rank: int) -> int:
    """Classify a rank as 0 to 2: a cutter, a point or a plain card."""
    return int((rank > 0) + (rank > 2))
