"""Chooses the sentence that explains a move. Every sentence states only what the seat can know."""

from bots.advice.wording import COSTS, WORDING, Reason
from bots.levels.situation import Option, Situation
from games.advice.reasons import points_in_words
from games.engine.cards import GATA, POINT_RANKS


def reason(at: Situation, option: Option) -> Reason:
    """Explain a move, both to the player who may make it and as the expert's choice."""
    points = points_in_words(at.points_with(option))
    return Reason(*(text.format(points=points) for text in WORDING[_motive(at, option)]))


def names_only_a_cost(at: Situation, option: Option) -> bool:
    return _motive(at, option) in COSTS


def _motive(at: Situation, option: Option) -> str:
    if option == GATA:
        return _gata(at)
    if at.phase == "lead":
        return _lead(at, option)
    if at.phase == "decide":
        return _go_on(at, option)
    return _take(at, option) if at.takes(option) else _discard(at, option)


def _gata(at: Situation) -> str:
    if at.we_hold:
        return "collect points" if at.trick_points else "collect"
    if len(at.moves) == 1:
        return "cannot continue"
    return "give up points" if at.trick_points else "give up"


def _lead(at: Situation, rank: str) -> str:
    if not at.threats(rank):
        return "sure lead"
    if rank in at.cutting:
        return "lead a cutter"
    if rank in POINT_RANKS:
        if at.rules.continuing == "never":
            return "lead a point once"
        return "lead a backed point" if at.backing(rank) else "lead a bare point"
    if not at.unseen[rank]:
        return "lead the last of a rank"
    return "lead a pair" if at.hand.count(rank) > 1 and at.backing(rank) else "lead a plain card"


def _go_on(at: Situation, rank: str) -> str:
    if at.we_hold:
        return "prolong with a cutter" if rank in at.cutting else "prolong"
    if rank in at.cutting:
        return "fight with a cutter" if at.trick_points else "continue with a cutter"
    return "fight" if at.trick_points else "continue"


def _take(at: Situation, rank: str) -> str:
    if at.partner_holds:
        return "cut over the partner" if rank in at.cutting else "take from the partner"
    if rank in at.cutting:
        return "cut for points" if at.trick_points else "cut"
    return "match for points" if at.trick_points else "match"


def _discard(at: Situation, rank: str) -> str:
    if rank in POINT_RANKS:
        return "feed the partner" if at.partner_holds else "feed an opponent"
    if at.partner_holds:
        return "leave to the partner"
    if at.trick_points and any(map(at.takes, at.hand)):
        return "save a taker"
    return "break a pair" if at.hand.count(rank) > 1 else "throw a lone card"
