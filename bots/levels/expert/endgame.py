"""With two players and an empty stock nothing is hidden, so the rest of the game can be solved."""

from functools import cache
from typing import NamedTuple

from bots.levels.situation import Option, Situation
from games.engine.cards import GATA, POINT_RANKS, TOTAL_POINTS


class _Ending(NamedTuple):
    """Seat 0 is the one that asks. `lead` is empty before the lead."""

    hands: tuple[tuple[str, ...], ...]
    turn: int
    opener: int
    holder: int
    lead: str
    stake: int


def is_solvable(at: Situation) -> bool:
    return at.players == 2 and not at.game["stock"]


def solve(at: Situation) -> dict[Option, int]:
    """The seat's final points after each option, if both players then make no mistake."""

    def takes(end: _Ending, rank: str) -> bool:
        return rank == end.lead or rank in at.cutting

    @cache
    def best(end: _Ending) -> int:
        options = set(end.hands[end.turn])
        if end.lead and end.turn == end.opener:
            options = {GATA, *(rank for rank in options if takes(end, rank))}
        return (min if end.turn else max)((after(end, option) for option in options), default=0)

    def after(end: _Ending, option: Option) -> int:
        if option != GATA:
            hands = [list(hand) for hand in end.hands]
            hands[end.turn].remove(option)
            holder = end.turn if takes(end, option) else end.holder
            stake = end.stake + (option in POINT_RANKS)
            end = _Ending(
                tuple(map(tuple, hands)), 1 - end.turn, end.opener, holder, end.lead or option, stake
            )
            if end.turn != end.opener or holder != end.opener:
                return best(end)
        taken = 0 if end.holder else end.stake
        return taken + best(_Ending(end.hands, end.holder, end.holder, end.holder, "", 0))

    hands = (tuple(at.hand), tuple(at.unseen.elements()))
    opener, holder = int(at.opener != at.seat), int(at.holder != at.seat)
    now = _Ending(hands, 0, opener, holder, at.trick[0] if at.trick else "", at.stake)
    return {option: at.our_points + after(now, option) for option in at.moves}


def result(points: int) -> int:
    """1 for a win with so many points, 0 for a void game and -1 for a loss."""
    return (2 * points > TOTAL_POINTS) - (2 * points < TOTAL_POINTS)
