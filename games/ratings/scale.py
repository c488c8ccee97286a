"""Computes ratings from a result, with openskill's Bradley-Terry model (Weng and Lin) on Elo's scale.

The functions are pure. Stored ratings depend on the constants here, so after changing one, run `septica
verify --rebuild`. `Skill.doubt` is a rating's uncertainty, which openskill calls sigma.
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

# How much luck there is in a match. With this value, a lead of 400 points between two established ratings
# means odds of about 10 to 1.
_BETA: Final = 120.0
# This is added to the uncertainty before each match, so that a rating can always follow a change of skill.
_TAU: Final = 5.0
# Results are rounded, because the last bits of a float differ between machines and a rebuild must not.
_DIGITS: Final = 3

Side = list[Skill]


def skills_after(state: MatchState, skills: Mapping[str, Skill]) -> dict[str, Skill]:
    """Return the new skill of each person for whom this match counts. Anyone not in `skills` is a newcomer.

    Each person is rated by their own outcome, which can differ from a partner's: someone who left loses even
    if their side won.
    """
    sides, new = sides_of(state, skills), {}
    for number, seat in enumerate(state.seats):
        outcome = outcome_of(state, number)
        if seat.player is None or outcome is None:
            continue
        # Two accounts could otherwise raise a rating as fast as one of them can forfeit.
        if outcome == "won" and not seat.has_moved and state.end_reason != "won":
            continue
        own = side_of(number, state.setup.players, state.setup.rules)
        others = [side for index, side in enumerate(sides) if index != own]
        if outcome == "lost":
            # A loser is compared only with the winner, because a tie with other losers could raise a weak
            # player's rating. If no other side won, the weakest side takes the winner's place, so that
            # leaving never costs less than losing.
            winner = state.winner
            others = [min(others, key=strength) if winner is None or winner == own else sides[winner]]
        new[seat.player] = _new_skill(sides[own], number // len(sides), others, won=outcome == "won")
    return new


def sides_of(state: MatchState, skills: Mapping[str, Skill]) -> list[Side]:
    sides: list[Side] = [[] for _ in state.wins]
    for number, seat in enumerate(state.seats):
        skill = skills.get(seat.player, Skill()) if seat.player else ANCHOR
        sides[side_of(number, state.setup.players, state.setup.rules)].append(skill)
    return sides


def strength(side: Side) -> float:
    return sum(skill.mean for skill in side)


def win_chances(sides: list[Side]) -> list[float]:
    """Return each side's chance of winning, by Elo's formula from the ratings alone."""
    best = max(map(strength, sides))
    weights = [10 ** ((strength(side) - best) / 400) for side in sides]
    return [weight / sum(weights) for weight in weights]


def _new_skill(own: Side, place: int, others: list[Side], *, won: bool) -> Skill:
    model = _model()
    teams = [[model.rating(skill.mean, skill.doubt) for skill in side] for side in (own, *others)]
    ranks = [1.0 if won else 3.0] + [2.0] * len(others)
    rated = model.rate(teams, ranks=ranks)[0][place]
    return Skill(round(rated.mu, _DIGITS), round(rated.sigma, _DIGITS), own[place].matches + 1)


@cache
def _model() -> "BradleyTerryFull":
    # The import is late, so that only a process that rates matches spends memory on it.
    from openskill.models import BradleyTerryFull

    # The default gamma makes uncertainty shrink slowly, so a newcomer's rating would swing for a long time.
    return BradleyTerryFull(beta=_BETA, tau=_TAU, gamma=lambda *_: 1.0)
