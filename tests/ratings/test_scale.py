from dataclasses import replace
from functools import cache
from random import Random
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bots.arena import ladder
from games.engine import offline
from games.engine.deck import shuffled
from games.engine.match import Seat
from games.engine.seating import STAND_IN
from games.engine.skill import ANCHOR, RATED_COMPUTER, Skill
from games.engine.table import TABLE_SIZES
from games.ratings import released_formula, scale

COMPUTER = Seat(bot=RATED_COMPUTER)


def stayed(name):
    return Seat(name, has_moved=True)


def left(name):
    return Seat(name, STAND_IN, left=True, has_moved=True)


@cache
def rated_table(size):
    state, _ = offline.dealt((COMPUTER,) * size, 0, shuffled(size, Random(0)))
    return replace(state, setup=replace(state.setup, rated=True, absence="forfeit"))


def ended(*seats, winner, wins=None):
    """Unless `wins` says otherwise, the winner has won two games and the other sides none."""
    state = rated_table(len(seats))
    wins = wins or tuple(2 * (side == winner) for side in range(len(state.wins)))
    status, reason = ("abandoned", "deserted") if winner is None else ("finished", "won")
    return replace(state, seats=seats, status=status, winner=winner, wins=wins, end_reason=reason)


def gains(match, skills):
    return {
        name: new.mean - skills.get(name, Skill()).mean
        for name, new in scale.skills_after(match, skills).items()
    }


def test_the_numbers_that_stored_ratings_depend_on():
    # From Weng and Lin's formulas: c = sqrt(2 * (250² + 5²) + 2 * 120²), and the change is (250² + 5²) / 2c.
    new = scale.skills_after(ended(stayed("a"), stayed("b"), winner=0), {})
    assert new == {"a": Skill(1579.703, 237.007, 1), "b": Skill(1420.297, 237.007, 1)}


def test_400_points_are_odds_of_about_ten_to_one():
    skills = {"a": Skill(ANCHOR.mean - 400, 40, 100)}
    gain, loss = (
        scale.skills_after(ended(stayed("a"), COMPUTER, winner=n), skills)["a"].mean - 1400 for n in (0, 1)
    )
    assert 9 < gain / -loss < 11


@given(st.lists(st.tuples(st.floats(500, 2500), st.floats(30, 250)), min_size=2, max_size=6))
@settings(max_examples=50, deadline=None)
def test_a_win_never_costs_and_a_loss_never_pays(beliefs):
    skills = {str(seat): Skill(round(mean), doubt) for seat, (mean, doubt) in enumerate(beliefs)}
    match = ended(*map(stayed, skills), winner=0)
    for name, new in scale.skills_after(match, skills).items():
        gain = new.mean - skills[name].mean
        assert gain >= 0 if int(name) % len(match.wins) == 0 else gain <= 0
        assert new.doubt > 20


def test_five_newcomers_who_win_in_turn_keep_a_mean_of_1500():
    skills = {}
    for number in range(50):
        skills = scale.skills_after(ended(*map(stayed, "abcde"), winner=number % 5), skills)
        assert fmean(skill.mean for skill in skills.values()) == pytest.approx(1500, abs=0.1)


def test_what_a_leaver_loses_beyond_the_result_goes_to_those_who_stayed():
    whole = gains(ended(*map(stayed, "abcd"), winner=0), {})
    new = gains(ended(*map(stayed, "ab"), left("c"), stayed("d"), winner=0), {})
    assert new["c"] == whole["b"]
    assert [new[name] > whole[name] for name in "abd"] == [True] * 3
    assert sum(new.values()) == pytest.approx(0, abs=0.01)


def test_sides_that_share_the_lead_share_the_gain():
    new = gains(ended(left("a"), stayed("b"), stayed("c"), winner=0, wins=(2, 1, 1)), {})
    assert new["b"] == new["c"] == pytest.approx(-new["a"] / 2, abs=0.01)
    assert new["b"] > 0


def test_a_forfeit_before_the_winners_first_move_gains_nothing():
    match = replace(ended(Seat("a"), left("b"), winner=0), end_reason="forfeit")
    assert list(gains(match, {})) == ["b"]


@pytest.mark.parametrize("walk_outs", [0, 0.1])
@pytest.mark.parametrize("size", TABLE_SIZES)
def test_3000_matches_among_equals_keep_the_mean_and_never_reward_walking_out(size, walk_outs):
    chance, skills, sides = Random(size), {}, len(rated_table(size).wins)
    for _ in range(3000):
        names, winner = chance.sample([*map(str, range(40))], size), chance.randrange(sides)
        wins = tuple(2 if side == winner else chance.randrange(2) for side in range(sides))
        seats = [stayed(name) for name in names]
        if chance.random() < walk_outs:
            leaver = chance.randrange(size)
            losses = [ended(*seats, winner=side) for side in range(sides) if side != leaver % sides]
            seats[leaver] = left(names[leaver])
            walked = gains(ended(*seats, winner=winner, wins=wins), skills)[names[leaver]]
            assert walked <= min(gains(loss, skills)[names[leaver]] for loss in losses)
        skills |= scale.skills_after(ended(*seats, winner=winner, wins=wins), skills)
    assert fmean(skill.mean for skill in skills.values()) == pytest.approx(1500, abs=15)


@pytest.mark.parametrize("winner", [0, 1])
def test_the_released_formula_judges_a_partner_who_stays_as_if_nobody_had_left(winner):
    whole = released_formula.skills_after(ended(*map(stayed, "abcd"), winner=winner), {})
    new = released_formula.skills_after(ended(*map(stayed, "ab"), left("c"), stayed("d"), winner=winner), {})
    assert [new[name] for name in "abd"] == [whole[name] for name in "abd"]
    assert new["c"] == min(whole.values(), key=lambda skill: skill.mean)


def test_the_released_formula_charges_a_leaver_the_dearest_loss():
    skills = {"b": Skill(1200, 50, 30)}
    losses = [
        released_formula.skills_after(ended(stayed("a"), stayed("b"), COMPUTER, winner=n), skills)["a"]
        for n in (1, 2)
    ]
    walked = released_formula.skills_after(ended(left("a"), stayed("b"), COMPUTER, winner=None), skills)
    assert walked == {"a": losses[0]}
    assert losses[0].mean < losses[1].mean


def test_a_short_simulation_sorts_the_weak_from_the_strong(monkeypatch):
    monkeypatch.setattr(ladder, "COMPUTER", "medium")
    monkeypatch.setattr(ladder, "ACCOUNTS", {name: name for name in ("random", "beginner", "medium")})
    rated = ladder.rate_all(ladder.matches(2, 90, seed=1))
    random, beginner, medium = (rated.skills[name].rating for name in ladder.ACCOUNTS)
    assert random < beginner < medium
    assert abs(medium - ANCHOR.rating) < 150
    assert f"| 2 | {random} | {beginner} | {medium} |" in list(ladder.standings({2: rated}))[1]
    assert len(list(ladder.calibration({2: rated}))) == 1 + ladder.BANDS
