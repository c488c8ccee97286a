from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bots.arena import ladder
from games.engine import offline
from games.engine.deck import shuffled
from games.engine.match import Seat
from games.engine.seating import STAND_IN
from games.engine.skill import ANCHOR, RATED_COMPUTER, Skill
from games.ratings import scale

COMPUTER = Seat(bot=RATED_COMPUTER)


def stayed(name):
    return Seat(name, has_moved=True)


def left(name):
    return Seat(name, STAND_IN, left=True, has_moved=True)


def ended(*seats, winner):
    state, _ = offline.dealt((COMPUTER,) * len(seats), 0, shuffled(len(seats), Random(0)))
    status = "abandoned" if winner is None else "finished"
    return replace(state, setup=replace(state.setup, rated=True), seats=seats, status=status, winner=winner)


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


@pytest.mark.parametrize("winner", [0, 1])
def test_a_partner_who_stays_is_judged_as_if_nobody_had_left(winner):
    whole = scale.skills_after(ended(*map(stayed, "abcd"), winner=winner), {})
    new = scale.skills_after(ended(*map(stayed, "ab"), left("c"), stayed("d"), winner=winner), {})
    assert [new[name] for name in "abd"] == [whole[name] for name in "abd"]
    assert new["c"] == min(whole.values(), key=lambda skill: skill.mean)


def test_walking_out_costs_as_much_as_the_dearest_loss():
    skills = {"b": Skill(1200, 50, 30)}
    losses = [
        scale.skills_after(ended(stayed("a"), stayed("b"), COMPUTER, winner=n), skills)["a"] for n in (1, 2)
    ]
    walked = scale.skills_after(ended(left("a"), stayed("b"), COMPUTER, winner=None), skills)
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
