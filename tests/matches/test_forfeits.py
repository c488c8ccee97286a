"""A side that stays away is out, and the result goes to those who stayed."""

from dataclasses import replace
from random import Random

import pytest
from django.core.management import call_command

from games.engine import offline
from games.engine.apply import apply
from games.engine.deck import shuffled
from games.engine.events import Entry, MatchEnded
from games.engine.match import Bot, Seat
from games.engine.view import view
from games.players import services as players
from tests.ratings.tables import rated
from tests.support.client import ok, on_turn, refused, seat_people
from tests.support.worker import play_on


def outcomes(match):
    return [seat["outcome"] for seat in match["seats"]]


def countdowns(match):
    """When each seat forfeits, as minutes and seconds on the stopped clock."""
    return [seat["forfeits_at"] and seat["forfeits_at"][14:19] for seat in match["seats"]]


def under_way(people, match):
    return play_on(people, match, lambda match: match["turn"]["number"] > 2 * match["players"])


def forfeit_table(http, count, **body):
    people, match = seat_people(http, count, **{"absence": "forfeit", "turn_seconds": None, **body})
    return people, under_way(people, match)


def delete(person):
    assert person.request("DELETE", "/players/me").status_code == 204


@pytest.fixture
def rated_match(wait, ana, bogdan):
    rated(ana)
    return under_way([ana, bogdan], rated(bogdan))


@pytest.mark.parametrize("left_first", [False, True])
@pytest.mark.parametrize(
    "get_rid_of", [delete, lambda person: players.ban(person.id)], ids=["deleted", "banned"]
)
def test_a_rated_match_is_won_at_once_when_the_opponent_is_gone_for_good(
    ana, bogdan, rated_match, get_rid_of, left_first
):
    if left_first:
        ok(bogdan.command(rated_match, "leave"))
    get_rid_of(bogdan)
    over = ok(ana.command(rated_match, "leave"))
    assert (over["end_reason"], over["winner"], outcomes(over)) == ("forfeit", 0, ["won", "lost"])
    assert over["you"]["rating_change"] > 0
    call_command("verify")


def test_a_rated_match_is_won_a_minute_after_the_opponent_left(ana, bogdan, rated_match, wait):
    left = ok(bogdan.command(rated_match, "leave"))
    assert (left["absence"], countdowns(left)) == ("forfeit", [None, "01:00"])
    wait(59)
    assert ana.see(rated_match)["status"] == "playing"
    wait(1)
    over = ana.see(rated_match)
    assert (over["end_reason"], outcomes(over), countdowns(over)) == (
        "forfeit",
        ["won", "lost"],
        [None, None],
    )
    assert over["you"]["rating_change"] > 0 > bogdan.see(over)["you"]["rating_change"]
    assert [event["text"] for event in ana.update(over, after=over["seq"] - 2, text=True)["events"]] == [
        "Bogdan forfeits the match.",
        "You win the match by forfeit.",
    ]
    assert ok(ana.command(over, "rematch", ask=True))["absence"] == "stand_in"
    call_command("verify")


def test_a_win_by_forfeit_needs_no_move_and_then_changes_no_rating(ana, bogdan):
    rated(ana)
    match = rated(bogdan)
    delete(bogdan)
    you = ana.see(match)["you"]
    assert (you["outcome"], you["rating_change"]) == ("won", None)
    call_command("verify")


def test_with_a_stand_in_nobody_forfeits(http, wait):
    (ana, bogdan), match = seat_people(http, 2, turn_seconds=None)
    assert countdowns(ok(bogdan.command(match, "leave"))) == [None, None]
    delete(bogdan)
    wait(3600)
    seen = ana.see(match)
    assert (seen["absence"], seen["status"], seen["seats"][1]["away"]) == ("stand_in", "playing", "left")


def test_joining_again_stops_the_countdown_and_it_begins_anew(http, wait):
    (_, bogdan), match = forfeit_table(http, 2)
    ok(bogdan.command(match, "leave"))
    wait(59)
    assert countdowns(bogdan.join(match)) == [None, None]
    wait(2)
    assert countdowns(ok(bogdan.command(match, "leave"))) == [None, "02:01"]


def test_the_countdown_runs_only_while_an_opponent_waits(http, wait):
    people, match = forfeit_table(http, 2, turn_seconds=5)
    for _ in range(20):
        wait(5)
    seen = people[0].see(match)
    assert (seen["paused"], countdowns(seen)) == (True, [None, None])
    assert countdowns(people[0].join(match)) == [None, "02:40"]


def test_a_pair_is_out_only_when_both_are_away(http, wait):
    people, match = forfeit_table(http, 4)
    delete(people[1])
    wait(100)
    assert countdowns(people[0].see(match)) == [None] * 4
    assert countdowns(ok(people[3].command(match, "leave"))) == [None, "02:40", None, "02:40"]
    wait(60)
    assert outcomes(people[0].see(match)) == ["won", "lost", "won", "lost"]
    call_command("verify")


def test_a_side_that_is_out_cannot_return_while_the_others_play_on(http, wait):
    people, match = forfeit_table(http, 3, target=1)
    ok(people[1].command(match, "leave"))
    wait(60)
    seen = people[1].see(match)
    assert (seen["status"], seen["seats"][1]["away"], seen["you"]["legal_moves"]) == (
        "playing",
        "forfeited",
        [],
    )
    refused(people[1].post("/matches/join", code=match["code"]), 409, "forfeited")
    refused(people[1].command(match, "moves", turn=seen["turn"]["number"], move="KH"), 409, "forfeited")
    refused(people[1].command(match, "resign"), 409, "forfeited")
    over = play_on(people, match)
    assert (
        outcomes(over)
        == {0: ["won", "lost", "lost"], 1: [None, "lost", None], 2: ["lost", "lost", "won"]}[over["winner"]]
    )
    call_command("verify")


HERE = Seat("here", has_moved=True)
LEFT = replace(HERE, bot=Bot(), left=True)
RESIGNED = replace(LEFT, resigned=True)


@pytest.mark.parametrize(
    ("absence", "seats", "wins", "leaders", "expected"),
    [
        ("stand_in", (HERE, RESIGNED, HERE), (1, 2, 0), [0], ["won", "lost", "lost"]),
        ("stand_in", (HERE, RESIGNED, HERE), (1, 2, 1), [0, 2], [None, "lost", None]),
        ("stand_in", (HERE, RESIGNED, Seat(bot=Bot())), (0, 2, 1), [2], ["lost", "lost", "won"]),
        ("stand_in", (HERE, LEFT, HERE), (1, 2, 0), [1], ["lost", "lost", "lost"]),
        ("forfeit", (HERE, LEFT, HERE), (1, 2, 0), [0], ["won", "lost", "lost"]),
        ("forfeit", (HERE, LEFT), (0, 2), [0], ["won", "lost"]),
        ("forfeit", (HERE, LEFT, HERE, HERE), (0, 2), [1], ["lost", "lost", "lost", "won"]),
        (
            "forfeit",
            (HERE, LEFT, HERE, HERE, HERE),
            (1, 2, 1, 0, 0),
            [0, 2],
            [None, "lost", None, "lost", "lost"],
        ),
    ],
)
def test_when_the_computer_reaches_the_target_for_someone_who_is_away(
    absence, seats, wins, leaders, expected
):
    state, _ = offline.dealt(seats, 0, shuffled(len(seats), Random(0)))
    state = replace(state, setup=replace(state.setup, absence=absence), seats=seats, wins=wins)
    over = apply(state, Entry(99, offline.EPOCH, MatchEnded("finished", 1, wins, "won")))
    for seat in range(len(seats)):
        seen = view(over, seat, {})
        assert (seen["winner"], seen["leading_sides"], outcomes(seen)) == (1, leaders, expected)
        assert seen["you"]["outcome"] == (expected[seat] if seats[seat].player else None)


def test_someone_who_timed_out_is_told_that_leaving_an_empty_table_is_still_a_loss(http, wait):
    people, match = seat_people(http, 2, turn_seconds=5, target=10)
    ana, bogdan = people
    assert ana.see(match)["you"]["outcome_if_left"] is None
    under_way(people, match)
    moves_since_away = 0
    while not moves_since_away:
        mover, seen = on_turn(people, match)
        if mover is bogdan:
            moves_since_away += bool(bogdan.move(seen)["seats"][0]["away"])
        wait(5 if mover is ana else 0)
    ok(bogdan.command(match, "leave"))
    assert ana.see(match)["you"]["outcome_if_left"] == "lost"
    you = ok(ana.command(match, "leave"))["you"]
    assert (you["outcome"], you["outcome_if_left"]) == ("lost", None)


def test_a_rematch_that_seats_someone_unasked_cannot_cost_them_a_forfeit(http, wait):
    (ana, bogdan), match = forfeit_table(http, 2)
    ok(bogdan.command(match, "leave"))
    wait(60)
    again = ok(ana.command(match, "rematch"))
    wait(60)
    over = ana.see(again)
    assert (over["end_reason"], over["seats"][1]["outcome"]) == ("forfeit", None)


def test_a_default_sent_by_name_keeps_an_idempotency_key_valid(ana):
    def make(**body):
        return ana.request("POST", "/matches", {"Idempotency-Key": "k"}, json=body)

    assert ok(make(), 201) == ok(make(absence="stand_in", auto_start=True, deals=[]), 201)
    refused(make(absence="forfeit"), 409, "idempotency_conflict")
