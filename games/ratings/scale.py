"""What a result does to ratings: Weng and Lin's Bradley-Terry model from openskill, on Elo's scale. Pure.

Stored ratings follow from these numbers. After changing one, `septica verify --rebuild` recomputes them.
"""

from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Final

from games.engine.match import MatchState
from games.engine.outcomes import outcome_of
from games.engine.skill import ANCHOR, Skill
from games.engine.table import side_of

if TYPE_CHECKING:
    from openskill.models import BradleyTerryFull

# Between settled ratings, 400 points are then odds of about 10 to 1.
_LUCK: Final = 120.0
# Added to the doubt before each match, so that a rating never stops following its player.
_DRIFT: Final = 5.0
# The last bits of a float differ between machines, and a rebuild must give the same anywhere.
_DIGITS: Final = 3

Side = list[Skill]


def after(state: MatchState, skills: Mapping[str, Skill]) -> dict[str, Skill]:
    """The new skill of each person for whom this match counts. Someone not in `skills` is a newcomer.

    Each is judged by their own outcome, since partners can differ: one who left loses even if their side won.
    """
    sides, new = sides_of(state, skills), {}
    for number, seat in enumerate(state.seats):
        outcome = outcome_of(state, number)
        if seat.player is None or outcome is None:
            continue
        own = side_of(number, state.setup.players, state.setup.rules)
        others = [side for index, side in enumerate(sides) if index != own]
        if outcome == "lost":
            # Losers are not compared with each other, or a weak one could gain by the draw. With no winner
            # to lose to, the weakest side stands for one, so that walking out is never the cheaper loss.
            winner = state.winner
            others = [min(others, key=strength) if winner is None or winner == own else sides[winner]]
        new[seat.player] = _rated(sides[own], number // len(sides), others, won=outcome == "won")
    return new


def sides_of(state: MatchState, skills: Mapping[str, Skill]) -> list[Side]:
    sides: list[Side] = [[] for _ in state.wins]
    for number, seat in enumerate(state.seats):
        skill = skills.get(seat.player, Skill()) if seat.player else ANCHOR
        sides[side_of(number, state.setup.players, state.setup.rules)].append(skill)
    return sides


def strength(side: Side) -> float:
    return sum(skill.mean for skill in side)


def chances(sides: list[Side]) -> list[float]:
    """Of winning, by side, as a reader would work them out from the ratings alone."""
    best = max(map(strength, sides))
    weights = [10 ** ((strength(side) - best) / 400) for side in sides]
    return [weight / sum(weights) for weight in weights]


def _rated(own: Side, place: int, others: list[Side], *, won: bool) -> Skill:
    model = _model()
    teams = [[model.rating(skill.mean, skill.doubt) for skill in side] for side in (own, *others)]
    ranks = [1.0 if won else 3.0] + [2.0] * len(others)
    rated = model.rate(teams, ranks=ranks)[0][place]
    return Skill(round(rated.mu, _DIGITS), round(rated.sigma, _DIGITS), own[place].matches + 1)


@cache
def _model() -> "BradleyTerryFull":
    # Imported late: only a process that rates should pay its memory.
    from openskill.models import BradleyTerryFull

    # The library's own gamma damps what a match teaches, and a newcomer's rating would swing for long.
    return BradleyTerryFull(beta=_LUCK, tau=_DRIFT, gamma=lambda *_: 1.0)
