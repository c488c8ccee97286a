from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from games.engine import offline
from games.engine.apply import step
from games.engine.cards import CARDS
from games.engine.commands import Deal
from games.engine.deck import shuffled
from games.engine.match import Seat
from games.engine.outcomes import outcome_of
from games.engine.refusals import Refusal
from games.engine.table import TABLE_SIZES
from games.errors import MatchNotFound
from games.matches.services import clocks
from games.matches.services.writing import execute
from games.models import Outcome
from games.storage import store
from tests.support.client import Person, ok, on_turn, refused, seat_people
from tests.support.random_commands import random_command
from tests.support.worker import play_on


def results(people, match):
    """Each person's outcome, once it is known to agree with their profile."""
    outcomes = [person.see(match)["you"]["outcome"] for person in people]
    stats = [ok(person.get("/players/me"))["stats"] for person in people]
    assert stats == [{"matches": int(bool(each)), "wins": int(each == "won")} for each in outcomes]
    call_command("verify")
    return outcomes


def under_way(http, count, **body):
    people, match = seat_people(http, count, **body)
    return people, play_on(people, match, lambda match: match["turn"]["number"] > 2 * match["players"])


def test_resigning_gives_the_other_side_the_match(http):
    (ana, bogdan), match = under_way(http, 2)
    assert results([ana, bogdan], match) == [None, None]
    over = ok(ana.command(match, "resign"))
    assert (over["status"], over["winner"], over["end_reason"]) == ("finished", 1, "resigned")
    assert over["ended_at"] == ana.events(match)[-1]["at"]
    assert ok(ana.command(match, "resign")) == over
    refused(bogdan.command(match, "resign"), 409, "match_not_playing")
    assert results([ana, bogdan], match) == ["lost", "won"]


def test_a_side_is_out_only_when_all_its_people_have_resigned(http):
    people, match = under_way(http, 4)
    after = ok(people[0].command(match, "resign"))
    assert (after["status"], after["seats"][0]["away"], after["you"]["legal_moves"]) == (
        "playing",
        "resigned",
        [],
    )
    refused(people[0].post("/matches/join", code=match["code"]), 409, "resigned")
    refused(people[0].command(match, "moves", turn=after["turn"]["number"], move="KH"), 409, "resigned")
    ok(people[2].command(match, "resign"))
    assert results(people, match) == ["lost", "won", "lost", "won"]


@pytest.mark.parametrize(
    ("players", "status"), [(2, "finished"), (3, "abandoned"), (4, "finished"), (6, "abandoned")]
)
def test_resigning_against_computers_is_a_loss_even_before_a_move(ana, players, status):
    match = ana.create(players=players, bots=[{}] * (players - 1))
    assert ok(ana.command(match, "resign"))["status"] == status
    call_command("prune", days=0)
    assert results([ana], match) == ["lost"]


def test_the_computer_plays_on_for_someone_who_resigned(http):
    people, match = under_way(http, 3)
    ok(people[0].command(match, "resign"))
    _, one, other = play_on(people, match)["wins"]
    stayers = [None, None] if one == other else ["won", "lost"] if one > other else ["lost", "won"]
    assert results(people, match) == ["lost", *stayers]


def test_a_waiting_match_cannot_be_resigned(ana):
    refused(ana.command(ana.create(), "resign"), 409, "match_not_playing")


def test_leaving_is_a_loss_whatever_the_computer_makes_of_it(http):
    people, match = under_way(http, 4)
    ok(people[2].command(match, "leave"))
    ok(people[3].command(match, "leave"))
    winner = play_on(people, match)["winner"]
    assert results(people, match) == [*(["won", "lost"] if winner == 0 else ["lost", "won"]), "lost", "lost"]


def test_coming_back_before_the_end_undoes_leaving(http):
    people, match = under_way(http, 2)
    for person in people:
        ok(person.command(match, "leave"))
        person.join(match)
    assert play_on(people, match)["end_reason"] == "won"
    assert sorted(results(people, match)) == ["lost", "won"]


@pytest.mark.parametrize(("plays_on", "outcome"), [(True, "lost"), (False, None)])
def test_leaving_is_a_loss_only_if_the_other_plays_on_so_stalling_gains_nothing(http, plays_on, outcome):
    people, match = under_way(http, 2, turn_seconds=None)
    stayer, match = on_turn(people, match)
    leaver = people[1 - match["you"]["seat"]]
    ok(leaver.command(match, "leave"))
    if plays_on:
        stayer.move(match)
    assert ok(stayer.command(match, "leave"))["end_reason"] == "deserted"
    assert results([leaver, stayer], match) == [outcome, None]


def test_a_rated_match_that_is_played_out_counts_even_without_a_move():
    state, _ = offline.dealt((Seat("a"), Seat("b")), 0, CARDS, 1)
    state = replace(state, setup=replace(state.setup, rated=True))
    while not state.over:
        state, _ = offline.moved(state, state.game.legal_moves[0], "timeout")
        if state.needs_deal:
            state, _ = step(state, Deal(shuffled(2, Random(state.turn)), "", 0), offline.EPOCH)
    assert sorted(outcome_of(state, seat) for seat in (0, 1)) == ["lost", "won"]


def test_leaving_computers_counts_for_nothing(http):
    people, match = under_way(http, 1, players=2, bots=[{}])
    ok(people[0].command(match, "leave"))
    assert results(people, match) == [None]


def test_when_everyone_times_out_nobody_loses(http, wait):
    people, match = under_way(http, 2, turn_seconds=5)
    for seconds in (*[5] * 8, 24 * 3600):
        wait(seconds)
    assert people[0].see(match)["end_reason"] == "expired"
    assert results(people, match) == [None, None]


def test_a_rematch_that_someone_never_plays_does_not_count_for_them(http, wait):
    (ana, bogdan), match = seat_people(http, 2, turn_seconds=5)
    play_on([ana, bogdan], match)
    before = ok(bogdan.get("/players/me"))["stats"]
    again = ok(ana.command(match, "rematch"))
    while (again := ana.see(again))["status"] == "playing":
        ana.move(again) if again["you"]["legal_moves"] else wait(5)
    assert (again["status"], bogdan.see(again)["you"]["outcome"]) == ("finished", None)
    assert ok(bogdan.get("/players/me"))["stats"] == before
    assert ok(ana.get("/players/me"))["stats"]["matches"] == 2


def test_verify_finds_and_rebuilds_a_wrong_outcome(http):
    people, match = under_way(http, 2)
    ok(people[0].command(match, "resign"))
    Outcome.objects.update(won=True)
    with pytest.raises(CommandError):
        call_command("verify")
    call_command("verify", rebuild=True)
    assert results(people, match) == ["lost", "won"]


@pytest.mark.parametrize("players", TABLE_SIZES)
def test_after_any_commands_stats_equal_the_outcomes(http, wait, settings, players):
    settings.INVITATION_PAUSE_SECONDS = 0
    chance, people = Random(players), [Person(http) for _ in range(players)]
    ids = [person.id for person in people]
    for absence in ("stand_in", "forfeit") * 2:
        match = people[0].create(
            players=players, hosted=True, turn_seconds=5, absence=absence, invite=[{"player": ids[1]}]
        )
        for _ in range(60):
            with suppress(Refusal, MatchNotFound):
                execute(
                    match["id"], random_command(store.load(match["id"]).state, ids, chance, timezone.now())
                )
            if chance.random() < 0.2:
                wait(5)
        clocks.abandon(match["id"])
    for person in people:
        counted = [
            match for match in ok(person.get("/matches"))["results"] if match["end_reason"] != "organiser"
        ]
        outcomes = [match["you"]["outcome"] for match in counted]
        wins, losses = outcomes.count("won"), outcomes.count("lost")
        assert ok(person.get("/players/me"))["stats"] == {"matches": wins + losses, "wins": wins}
    call_command("verify")
