"""The beginner likes to take tricks and counts no cards.

It spends cutters on tricks without points, leads points that it cannot defend, breaks up its pairs,
and often forgets that the holder is its partner.
"""

from bots.levels.situation import Option, Situation
from games.engine.cards import GATA, POINT_RANKS


def value(at: Situation, option: Option) -> float:
    """Score an option. The option with the highest score is played."""
    if option == GATA:
        return 0
    if at.phase == "lead":
        return -2 if option in at.cutting else -0.5 if option in POINT_RANKS else 0
    if option in at.cutting:
        if at.phase == "decide" and at.we_hold:
            return -1.5
        return 0.5 + min(at.trick_points, 1) * 2 - at.partner_holds
    if at.takes(option):
        return 2.5
    if option in POINT_RANKS:
        return -0.5 if at.partner_holds else -2
    return 0
