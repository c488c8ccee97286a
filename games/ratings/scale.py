"""Computes ratings from a result, with Weng and Lin's update on Elo's scale. The functions are pure.

A match has one win to give. Each person's rating moves by the share of it that they got, less the share that
the ratings predicted for them. Both kinds of share add up to 1 over the sides, so among equals the changes
add up to zero. openskill's models want an order among the losers, which a match does not give.

Stored ratings depend on the constants here, so after changing one, run `septica verify --rebuild`.
"""

from collections.abc import Mapping
from math import exp, log, sqrt
from statistics import fmean
from typing import Final

from games.engine.match import MatchState
from games.engine.outcomes import leading_sides, outcome_of, walked_out
from games.engine.skill import ANCHOR, Skill

# How much luck there is in a match. With this value, a lead of 400 points between two established ratings
# means odds of about 10 to 1.
BETA: Final = 120.0
# This is added to the uncertainty before each match, so that a rating can always follow a change of skill.
TAU: Final = 5.0
# Results are rounded, because the last bits of a float differ between machines and a rebuild must not.
DIGITS: Final = 3

Side = list[Skill]


def skills_after(state: MatchState, skills: Mapping[str, Skill]) -> dict[str, Skill]:
    """Return the new skill of each person for whom the match counts. Anyone not in `skills` is new."""
    sides = sides_of(state, skills)
    # The spread is the standard deviation of the difference between two sides' performances.
    spread = sqrt(2 * fmean(sum(map(_variance, side)) + BETA**2 for side in sides))
    chances = _chances(sides, spread)
    # Everyone's uncertainty shrinks by the table's mean, so that equals stay equally uncertain.
    information = fmean(chance * (1 - chance) for chance in chances) / spread**2
    new = {}
    for number, share in enumerate(_shares_of_the_win(state, chances)):
        if (player := state.seats[number].player) and _is_rated(state, number):
            old = skills.get(player, Skill())
            variance = _variance(old)
            mean = old.mean + variance / spread * (share - chances[state.side_of(number)])
            doubt = sqrt(variance * (1 - variance * information))
            new[player] = Skill(round(mean, DIGITS), round(doubt, DIGITS), old.matches + 1)
    return new


def sides_of(state: MatchState, skills: Mapping[str, Skill]) -> list[Side]:
    sides: list[Side] = [[] for _ in state.wins]
    for number, seat in enumerate(state.seats):
        sides[state.side_of(number)].append(skills.get(seat.player, Skill()) if seat.player else ANCHOR)
    return sides


def strength(side: Side) -> float:
    return sum(skill.mean for skill in side)


def win_chances(sides: list[Side]) -> list[float]:
    """Return each side's chance of winning, by Elo's formula from the ratings alone."""
    return _chances(sides, 400 / log(10))


def _chances(sides: list[Side], spread: float) -> list[float]:
    best = max(map(strength, sides))
    weights = [exp((strength(side) - best) / spread) for side in sides]
    return [weight / sum(weights) for weight in weights]


def _shares_of_the_win(state: MatchState, chances: list[float]) -> list[float]:
    """Return each seat's share: its side's share of the win, corrected for those who left.

    Someone who left gets nothing, even if their side won. Their share goes to the seats that stayed, in
    proportion to those seats' chances.
    """
    leaders, leavers = leading_sides(state), walked_out(state)
    sides = {seat: state.side_of(seat) for seat in range(len(state.seats))}
    shares = [1 / len(leaders) if side in leaders else 0.0 for side in sides.values()]
    losers = [seat for seat in sides if outcome_of(state, seat) == "lost"]
    given_up = sum(shares[seat] for seat in losers)
    for seat in losers:
        shares[seat] = 0
    stayed = {seat: chances[side] for seat, side in sides.items() if seat not in leavers}
    for seat, chance in stayed.items():
        shares[seat] += given_up * chance / sum(stayed.values())
    return shares


def _is_rated(state: MatchState, number: int) -> bool:
    """Return whether the match changes this person's rating.

    Sides that share the lead have no outcome, but are rated. A win before one's first move is not.
    """
    outcome, leads = outcome_of(state, number), state.side_of(number) in leading_sides(state)
    took_part = state.seats[number].has_moved or state.end_reason == "won"
    return outcome == "lost" or (leads and took_part)


def _variance(skill: Skill) -> float:
    return skill.doubt**2 + TAU**2
