"""Plays sampled deals to the end of the game."""

from typing import Final

from bots.kernel import kinds, result, sampling
from bots.kernel import position as p
from bots.kernel.compiling import Doubles, Floats, Ints, cached, inlined
from bots.kernel.network import Scratch

# A game ends in one of these ways: void against strong opponents, void against weak ones, or won. There is
# one WON value for each side and stake.
VOID, EASY_VOID, WON = range(3)
MOST_STAKE: Final = 3
SCORES: Final = 10


@inlined
def outcome(position: Ints, side: int, easy: bool) -> int:
    """Encode a finished game as one number: its ending times SCORES, plus the side's points."""
    winner = result.winner(position)
    ending = VOID + easy if winner < 0 else WON + winner * MOST_STAKE + result.stake(position, winner) - 1
    return int(ending * SCORES + position[p.POINTS + side])


@cached
def play_out(
    policies: Floats,
    belief: sampling.Belief,
    options: Ints,
    outcomes: Ints,
    network_uses: Ints,
    spare_positions: Ints,
    scratch: Scratch,
) -> None:
    """Play each option out on new deals, and write the results to `outcomes[deal, option]`.

    `network_uses` counts the deals in which each network played our side. All the options get the same
    deals and the same random numbers, which reduces the noise in the differences between them.
    """
    world, position = spare_positions[0], spare_positions[1]
    me = belief.position[p.TURN]
    side = p.side_of(belief.position, me)
    for deal in range(len(outcomes)):
        sampling.advance_chain(belief, scratch.odds)
        sampling.deal(belief, sampling.advance_chain(belief, scratch.odds), world, scratch.odds)
        our_kind = kinds.best_response(belief.kinds[belief.rivals[deal % len(belief.rivals)]])
        network_uses[our_kind] += 1
        for seat in range(side, world[p.PLAYERS], world[p.SIDES]):
            if seat == me or belief.kinds[seat] < kinds.NETWORKS:
                belief.kinds[seat] = our_kind
        for place in range(len(options)):
            p.copy(world, position)
            p.play(position, options[place])
            while position[p.SIZE]:
                p.play(position, kinds.move(policies, belief.kinds[position[p.TURN]], position, scratch))
            outcomes[deal, place] = outcome(position, side, our_kind == kinds.HUNTER)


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
