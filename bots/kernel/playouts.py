"""Playing sampled deals to the end."""

from typing import Final

from bots.kernel import kinds, result, sampling
from bots.kernel import position as p
from bots.kernel.compiling import Doubles, Floats, Ints, cached, inlined
from bots.kernel.network import Pad

# How a game can end: void among good players, void among weak ones, or won by a side for a stake.
VOID, EASY_VOID, WON = range(3)
MOST_STAKE: Final = 3
SCORES: Final = 10


@inlined
def outcome(position: Ints, side: int, easy: bool) -> int:
    """A finished game as one number: its ending times SCORES, plus the side's points."""
    winner = result.winner(position)
    ending = VOID + easy if winner < 0 else WON + winner * MOST_STAKE + result.stake(position, winner) - 1
    return int(ending * SCORES + position[p.POINTS + side])


@cached
def play_out(
    policies: Floats,
    belief: sampling.Belief,
    options: Ints,
    outcomes: Ints,
    answers: Ints,
    spare: Ints,
    pad: Pad,
) -> None:
    """Fill `outcomes[deal, option]`, and count in `answers` the deals that each network played for us.

    The options meet the same deals and the same luck, so that less of their difference is chance.
    """
    world, position = spare[0], spare[1]
    me = belief.position[p.TURN]
    side = p.side_of(belief.position, me)
    for deal in range(len(outcomes)):
        sampling.stir(belief, pad.odds)
        sampling.deal(belief, sampling.stir(belief, pad.odds), world, pad.odds)
        answer = kinds.answer_to(belief.kinds[belief.rivals[deal % len(belief.rivals)]])
        answers[answer] += 1
        for seat in range(side, world[p.PLAYERS], world[p.SIDES]):
            if seat == me or belief.kinds[seat] < kinds.NETWORKS:
                belief.kinds[seat] = answer
        for place in range(len(options)):
            p.copy(world, position)
            p.play(position, options[place])
            while position[p.SIZE]:
                p.play(position, kinds.move(policies, belief.kinds[position[p.TURN]], position, pad))
            outcomes[deal, place] = outcome(position, side, answer == kinds.HUNTER)


@cached
def opinions(policies: Floats, position: Ints, options: Ints, odds: Doubles, pad: Pad) -> None:
    """Fill `odds[network, option]` with how each network would choose."""
    for place in range(len(options)):
        pad.options[place] = options[place]
    for kind in range(kinds.NETWORKS):
        kinds.weigh(policies, kind, position, len(options), pad)
        for place in range(len(options)):
            odds[kind, place] = pad.odds[place]
