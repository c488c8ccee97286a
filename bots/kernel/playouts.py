"""Plays sampled deals on, to the end of the game or until the value network can forecast it."""

from typing import NamedTuple

import numpy as np

from bots.kernel import endings, kinds, sampling
from bots.kernel import position as p
from bots.kernel.compiling import Doubles, Floats, Ints, cached, inlined
from bots.kernel.forecast import Forecast, forecast, new_forecast
from bots.kernel.network import Scratch, new_scratch

# A playout reports these figures about the side on turn: the game's payoff, its points at the end, whether it
# took the current trick, and its points after that trick.
PAYOFF, POINTS, TOOK_TRICK, POINTS_AFTER_TRICK, FIGURES = range(5)


class Goal(NamedTuple):
    """What the playouts measure, and how far they go."""

    payoffs: Doubles  # [whether the opponents are weak, ending]
    point: float  # what each point taken adds to the payoff
    # The value network takes over between two tricks, if the number of cards left to play is in this range.
    fewest_cards: int
    most_cards: int

    @classmethod
    def to_the_end(cls, payoffs: Doubles) -> "Goal":
        return cls(payoffs, 0.0, 0, 0)


class Workspace(NamedTuple):
    """Preallocated working memory, because compiled code cannot allocate."""

    positions: Ints
    scratch: Scratch
    forecast: Forecast


def new_workspace() -> Workspace:
    return Workspace(np.zeros((2, p.FIELDS), np.int64), new_scratch(), new_forecast())


@cached
def play_out(
    policies: Floats,
    values: Floats,
    belief: sampling.Belief,
    goal: Goal,
    options: Ints,
    figures: Doubles,
    network_uses: Ints,
    space: Workspace,
) -> None:
    """Play each option out on new deals, and write the results to `figures[figure, option, deal]`.

    `network_uses` counts the deals in which each network played our side. All the options get the same
    deals and the same random numbers, which reduces the noise in the differences between them.
    """
    world, position, scratch = space.positions[0], space.positions[1], space.scratch
    me = belief.position[p.TURN]
    side = p.side_of(belief.position, me)
    for deal in range(figures.shape[2]):
        sampling.advance_chain(belief, scratch.odds)
        sampling.deal(belief, sampling.advance_chain(belief, scratch.odds), world, scratch.odds)
        our_kind = kinds.best_response(belief.kinds[belief.rivals[deal % len(belief.rivals)]])
        network_uses[our_kind] += 1
        for seat in range(side, world[p.PLAYERS], world[p.SIDES]):
            if seat == me or belief.kinds[seat] < kinds.NETWORKS:
                belief.kinds[seat] = our_kind
        payoffs = goal.payoffs[int(our_kind == kinds.HUNTER)]
        for place in range(len(options)):
            p.copy(world, position)
            p.play(position, options[place])
            finish_trick(policies, belief.kinds, position, scratch)
            figures[TOOK_TRICK, place, deal] = p.side_of(position, position[p.TURN]) == side
            figures[POINTS_AFTER_TRICK, place, deal] = position[p.POINTS + side]
            while position[p.SIZE] and not goal.fewest_cards <= _cards_left(position) <= goal.most_cards:
                p.play(position, kinds.move(policies, belief.kinds[position[p.TURN]], position, scratch))
                finish_trick(policies, belief.kinds, position, scratch)
            if position[p.SIZE]:
                forecast(values, position, belief.kinds, space.forecast)
                payoff, points = _mean(payoffs, space.forecast.chances), space.forecast.points[side]
            else:
                payoff, points = payoffs[endings.of(position)], float(position[p.POINTS + side])
            figures[PAYOFF, place, deal], figures[POINTS, place, deal] = payoff + goal.point * points, points


@cached
def network_probabilities(
    policies: Floats, position: Ints, options: Ints, odds: Doubles, scratch: Scratch
) -> None:
    """Fill `odds[network, option]` with the probability that each network gives each option."""
    for place in range(len(options)):
        scratch.options[place] = options[place]
    for kind in range(kinds.NETWORKS):
        kinds.move_probabilities(policies, kind, position, len(options), scratch)
        for place in range(len(options)):
            odds[kind, place] = scratch.odds[place]


@inlined
def finish_trick(policies: Floats, seat_kinds: Ints, position: Ints, scratch: Scratch) -> None:
    while position[p.PHASE] != p.LEADING:
        p.play(position, kinds.move(policies, seat_kinds[position[p.TURN]], position, scratch))


@inlined
def _cards_left(position: Ints) -> int:
    return int(position[p.STOCK] + position[p.SIZE] * position[p.PLAYERS])


@inlined
def _mean(payoffs: Doubles, chances: Doubles) -> float:
    total = 0.0
    for ending in range(len(payoffs)):
        total += payoffs[ending] * chances[ending]
    return total
