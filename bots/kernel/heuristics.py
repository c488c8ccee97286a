"""The beginner's and the medium level's scores for a move, rewritten for the kernel's positions."""

from bots.kernel import position as p
from bots.kernel.compiling import Ints, inlined


@inlined
def value(position: Ints, option: int) -> float:
    """Return the same score as `levels.medium.value`, except that a 7 and an 8 that both cut are one rank."""
    if option == p.GATA:
        return 0.0
    seat, trick_points = position[p.TURN], int(position[p.TRICK_POINTS])
    held, cutters = p.count(position[p.HANDS + seat], option), p.count(position[p.HANDS + seat], p.CUTTER)
    unseen = p.count(position[p.UNPLAYED], option) - held
    if position[p.PHASE] == p.LEADING:
        if p.is_point(option):
            threats = unseen + p.count(position[p.UNPLAYED], p.CUTTER) - cutters
            backing = 0 if p.has_rule(position, p.NEVER) else held + cutters - 1
            return 3 * backing - 2.5 if threats else 8
        return -5 if option == p.CUTTER else 0.7 * held + 0.3 * (3 - unseen)
    ours = p.we_hold(position)
    if position[p.PHASE] == p.DECIDING:
        if ours:
            return -3 if option == p.CUTTER else 2 if p.is_point(option) or not trick_points else -1
        return 2 + 2 * trick_points if option != p.CUTTER else 1 + 2 * trick_points if trick_points else -1.5
    ends_round = p.wrap(seat + 1, position[p.PLAYERS]) == position[p.OPENER]
    if option == p.CUTTER:
        if ours:
            return -1 if trick_points and not ends_round else -4
        return 2 + 1.5 * trick_points if trick_points else -2
    if option == position[p.LEAD]:
        return 6 if trick_points else 2.5
    if p.is_point(option):
        return -4 if not ours else 3 if ends_round else 0.5
    return 0.2 * unseen - 0.6 * (held - 1)


@inlined
def beginners_value(position: Ints, option: int) -> float:
    """Return the same score as `levels.beginner.value`."""
    if option == p.GATA:
        return 0.0
    if position[p.PHASE] == p.LEADING:
        return -2 if option == p.CUTTER else -0.5 if p.is_point(option) else 0
    ours = p.we_hold(position)
    if option == p.CUTTER:
        if ours and position[p.PHASE] == p.DECIDING:
            return -1.5
        return (2.5 if position[p.TRICK_POINTS] else 0.5) - ours
    if option == position[p.LEAD]:
        return 2.5
    if p.is_point(option):
        return -0.5 if ours else -2
    return 0
