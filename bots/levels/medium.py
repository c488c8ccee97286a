"""The medium player follows rules of thumb and counts cards, but does not look ahead."""

from bots.levels.situation import Option, Situation
from games.engine.cards import GATA, POINT_RANKS


def value(at: Situation, option: Option) -> float:
    """Score an option. The option with the highest score is played."""
    if option == GATA:
        return 0
    if at.phase == "lead":
        return _lead(at, option)
    if at.phase == "decide":
        return _continue(at, option)
    return _take(at, option) if at.takes(option) else _discard(at, option)


def _lead(at: Situation, rank: str) -> float:
    if rank in at.cutting:
        return -5
    if rank in POINT_RANKS:
        return 8 if not at.threats(rank) else 3 * at.backing(rank) - 2.5
    return 0.7 * at.hand.count(rank) + 0.3 * (3 - at.unseen[rank])


def _continue(at: Situation, rank: str) -> float:
    if at.we_hold:
        # Continuing risks a trick that we hold. It is worth it only to add a point, or if the trick has no
        # points.
        return -3 if rank in at.cutting else 2 if rank in POINT_RANKS or not at.trick_points else -1
    if rank not in at.cutting:
        return 2 + 2 * at.trick_points
    return 1 + 2 * at.trick_points if at.trick_points else -1.5


def _take(at: Situation, rank: str) -> float:
    if rank not in at.cutting:
        return 6 if at.trick_points else 2.5
    if at.partner_holds:
        return -1 if at.trick_points and not at.ends_round else -4
    return 2 + 1.5 * at.trick_points if at.trick_points else -2


def _discard(at: Situation, rank: str) -> float:
    if rank not in POINT_RANKS:
        return 0.2 * at.unseen[rank] - 0.6 * (at.hand.count(rank) - 1)
    if not at.partner_holds:
        return -4
    return 3 if at.ends_round else 0.5
