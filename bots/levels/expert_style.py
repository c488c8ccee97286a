"""The `expert` style for the beginner and medium levels.

It fights harder for a trick that decides the game, and leads a point when the opponents seem unable to cut.
"""

from bots.levels.situation import Option, Situation
from games.engine.cards import GATA, POINT_RANKS, points_in


def value(at: Situation, option: Option) -> float:
    if option == GATA:
        return 0
    if at.phase == "lead":
        return 2 if option in POINT_RANKS and _opponents_seem_out_of_cutters(at) else 0
    points = at.points_with(option)
    if not points or at.we_hold:
        return 0
    if at.takes(option):
        return 3 if max(at.our_points, at.rival_points) + points >= at.total_points / 2 else 0
    return -3 if option in POINT_RANKS and at.rival_points + points >= at.total_points / 2 else 0


def _opponents_seem_out_of_cutters(at: Situation) -> bool:
    """Return whether our side led a point in the last trick and nobody cut it."""
    if not at.game["tricks"]:
        return False
    last = at.game["tricks"][-1]
    unopposed = last["holder"] == last["opener"] and len(last["cards"]) == at.players
    return unopposed and at.is_ours(last["holder"]) and points_in(last["cards"][:1]) > 0
