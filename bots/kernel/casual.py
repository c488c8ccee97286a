"""A casual player: the medium level's rules of thumb, in the kernel's terms."""

from math import exp

from bots.kernel import position as p
from bots.kernel.compiling import Ints, compiled, inlined
from bots.kernel.network import Pad


@inlined
def value(position: Ints, option: int) -> float:
    """The medium level's number, except that a 7 and an 8 that both cut count as one rank."""
    if option == p.GATA:
        return 0.0
    seat, stake = position[p.TURN], int(position[p.STAKE])
    held, cutters = p.count(position[p.HANDS + seat], option), p.count(position[p.HANDS + seat], p.CUTTER)
    unseen = p.count(position[p.LIVE], option) - held
    if position[p.PHASE] == p.LEADING:
        if p.is_point(option):
            threats = unseen + p.count(position[p.LIVE], p.CUTTER) - cutters
            return 3 * (held + cutters - 1) - 2.5 if threats else 8
        return -5 if option == p.CUTTER else 0.7 * held + 0.3 * (3 - unseen)
    if position[p.PHASE] == p.DECIDING:
        return 2 + 2 * stake if option != p.CUTTER else 1 + 2 * stake if stake else -1.5
    ours = p.side_of(position, position[p.HOLDER]) == p.side_of(position, seat)
    ends_round = p.wrap(seat + 1, position[p.PLAYERS]) == position[p.OPENER]
    if option == p.CUTTER:
        if ours:
            return -1 if stake and not ends_round else -4
        return 2 + 1.5 * stake if stake else -2
    if option == position[p.LEAD]:
        return 6 if stake else 2.5
    if p.is_point(option):
        return -4 if not ours else 3 if ends_round else 0.5
    return 0.2 * unseen - 0.6 * (held - 1)


@compiled
def weigh(position: Ints, choices: int, pad: Pad) -> None:
    """Fill `pad.odds`: the better a move by the rules of thumb, the likelier."""
    total = 0.0
    for place in range(choices):
        pad.odds[place] = exp(2 * value(position, pad.options[place]))
        total += pad.odds[place]
    for place in range(choices):
        pad.odds[place] /= total
