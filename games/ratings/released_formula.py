"""The formula that rated matches up to release 1.1, kept so that `septica verify` can check those results.

It compares a winner with every other side, but a loser with the winner alone, using openskill's
Bradley-Terry model. With more than two sides its changes do not add up to zero.
"""

from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING

from games.engine.match import MatchState
from games.engine.outcomes import outcome_of
from games.engine.skill import Skill
from games.engine.table import side_of
from games.ratings.scale import BETA, DIGITS, TAU, Side, sides_of, strength

if TYPE_CHECKING:
    from openskill.models import BradleyTerryFull


def skills_after(state: MatchState, skills: Mapping[str, Skill]) -> dict[str, Skill]:
    """Return the new skill of each person for whom this match counts."""
    sides, new = sides_of(state, skills), {}
    for number, seat in enumerate(state.seats):
        outcome = outcome_of(state, number)
        if seat.player is None or outcome is None:
            continue
        own = side_of(number, state.setup.players, state.setup.rules)
        others = [side for index, side in enumerate(sides) if index != own]
        if outcome == "lost":
            # If no other side won, the weakest side takes the winner's place.
            winner = state.winner
            others = [min(others, key=strength) if winner is None or winner == own else sides[winner]]
        new[seat.player] = _new_skill(sides[own], number // len(sides), others, won=outcome == "won")
    return new


def _new_skill(own: Side, place: int, others: list[Side], *, won: bool) -> Skill:
    model = _model()
    teams = [[model.rating(skill.mean, skill.doubt) for skill in side] for side in (own, *others)]
    ranks = [1.0 if won else 3.0] + [2.0] * len(others)
    rated = model.rate(teams, ranks=ranks)[0][place]
    return Skill(round(rated.mu, DIGITS), round(rated.sigma, DIGITS), own[place].matches + 1)


@cache
def _model() -> "BradleyTerryFull":
    # The import is late, so that only a process that checks old results spends memory on it.
    from openskill.models import BradleyTerryFull

    return BradleyTerryFull(beta=BETA, tau=TAU, gamma=lambda *_: 1.0)
