"""Playing sampled deals to the end."""

from typing import Final

from bots.kernel import kinds, sampling
from bots.kernel import position as p
from bots.kernel.compiling import Doubles, Floats, Ints, cached, inlined
from bots.kernel.network import Pad

LOST, VOID, WON = range(3)
SCORES: Final = 9


@inlined
def outcome(position: Ints, side: int) -> int:
    """A finished game as one number: the side's result times SCORES, plus its points."""
    winner = p.winner(position)
    return int((VOID if winner < 0 else WON if winner == side else LOST) * SCORES + position[p.POINTS + side])


@cached
def play_out(
    policies: Floats,
    belief: sampling.Belief,
    options: Ints,
    outcomes: Ints,
    tables: Ints,
    spare: Ints,
    pad: Pad,
) -> None:
    """Fill `outcomes[deal, option]`, and count the deals of each kind of table.

    The options meet the same deals and the same luck, so that less of their difference is chance.
    """
    world, position = spare[0], spare[1]
    me = belief.position[p.TURN]
    side = p.side_of(belief.position, me)
    for deal in range(len(outcomes)):
        sampling.stir(belief, pad.odds)
        table = sampling.stir(belief, pad.odds)
        tables[table] += 1
        sampling.deal(belief, table, world, pad.odds)
        for seat in range(side, world[p.PLAYERS], world[p.SIDES]):
            if seat == me or belief.kinds[seat] != kinds.CASUAL:
                belief.kinds[seat] = kinds.answer_to(table)
        for place in range(len(options)):
            p.copy(world, position)
            p.play(position, options[place])
            while position[p.SIZE]:
                p.play(position, kinds.move(policies, belief.kinds[position[p.TURN]], position, pad))
            outcomes[deal, place] = outcome(position, side)


@cached
def opinions(policies: Floats, position: Ints, options: Ints, odds: Doubles, pad: Pad) -> None:
    """Fill `odds[table, option]` with how the best policy for that kind of table would choose."""
    for place in range(len(options)):
        pad.options[place] = options[place]
    for table in range(kinds.KINDS):
        kinds.weigh(policies, kinds.answer_to(table), position, len(options), pad)
        for place in range(len(options)):
            odds[table, place] = pad.odds[place]
