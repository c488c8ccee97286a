"""A seat's style in the kernel: its bias for each habit, packed as one signed byte each into an integer."""

from collections.abc import Iterable
from typing import Final

from bots.kernel import position as p
from bots.kernel.compiling import Ints, inlined

LEADS_A_POINT, CUTS, CONTINUES, FEEDS, CUTS_OVER_PARTNER, NONE = range(6)
STEP: Final = 0.25


def packed(leanings: Iterable[float]) -> int:
    return sum((round(leaning / STEP) & 255) << 8 * habit for habit, leaning in enumerate(leanings))


@inlined
def leaning(position: Ints, option: int) -> float:
    """Return the bias of the seat on turn for or against this option."""
    byte = position[p.LEANINGS + position[p.TURN]] >> 8 * _habit_of(position, option) & 255
    return float(STEP * ((byte ^ 128) - 128))


@inlined
def _habit_of(position: Ints, option: int) -> int:
    if position[p.PHASE] == p.LEADING:
        return LEADS_A_POINT if p.is_point(option) else NONE
    ours = p.we_hold(position)
    if position[p.PHASE] == p.DECIDING:
        return NONE if option == p.GATA or ours else CONTINUES
    if option == p.CUTTER:
        return CUTS_OVER_PARTNER if ours else CUTS
    return FEEDS if ours and p.is_point(option) else NONE
