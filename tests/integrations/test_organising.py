"""An app runs a check-in, opens seats, prepares deals and ends its matches."""

from random import Random

import pytest
from django.core.management import call_command

from games.engine.deck import shuffled
from games.matches.services import organising
from games.matches.services.writing import new_setup
from games.models import App
from tests.support.apps import OPEN
from tests.support.client import ok, on_turn, refused
from tests.support.organising import IN_A_TOURNAMENT

DECK = list(shuffled(2, Random(1)))


@pytest.fixture
def members(club, wait):
    App.objects.update(all_notices=True)
    yield [club.member(name, name=name) for name in "abcd"]
    call_command("verify")


def outcomes(match):
    return [seat["outcome"] for seat in match["seats"]]


def told(app):
    return [(notice["type"], notice["external_id"]) for notice in app.notices()]


def test_a_check_in_deals_and_starts_the_clock_only_when_everyone_is_there(club, members, wait):
    match = club.seat("a", "b", check_in_seconds=300)
    assert (match["status"], match["game"], match["starts_at"]) == (
        "waiting",
        None,
        "2030-01-01T00:05:00.000Z",
    )
    assert told(club) == [("seat_changed", "a"), ("seat_changed", "b")]
    members[0].join(match)
    wait(200)
    [invitation] = ok(members[1].get("/inbox"))["invitations"]
    assert members[1].join(invitation)["turn"]["deadline"] == "2030-01-01T00:04:20.000Z"
    assert told(club)[2:5] == [("seat_changed", "a"), ("seat_changed", "b"), ("match_started", None)]
    assert club.api.see(match)["code"] is None


def test_the_pair_that_came_beats_the_pair_that_did_not(club, members, wait):
    match = club.seat(*"abcd", check_in_seconds=60)
    for member in members[1::2]:
        member.join(match)
    wait(60)
    over = club.api.see(match)
    assert (over["end_reason"], outcomes(over)) == ("forfeit", ["lost", "won", "lost", "won"])
    assert [kind for kind, _ in told(club) if kind != "seat_changed"] == ["match_ended"]


@pytest.mark.parametrize("ending", ["deadline", "cancel"])
def test_the_app_hears_of_a_check_in_that_nobody_came_to(club, members, wait, ending):
    App.objects.update(all_notices=False)
    match = club.seat("a", "b", check_in_seconds=60)
    if ending == "cancel":
        ok(club.end(match, None))
    wait(60)
    assert (told(club), club.api.see(match)["status"]) == ([("match_ended", None)], "abandoned")


def test_a_check_ins_code_opens_it_to_no_stranger(club, members, ana):
    match = club.seat("a", "b", check_in_seconds=60)
    assert ok(members[0].get(f"/invitations/{match['code']}"))["id"] == match["id"]
    refused(ana.get(f"/invitations/{match['code']}"), 403, "checking_in")
    refused(ana.post("/matches/join", code=match["code"]), 403, "checking_in")


def test_check_ins_have_a_limit_of_their_own(club, members, settings):
    settings.MAX_OPEN_MATCHES = 1
    settings.RATES = {**settings.RATES, "app_check_ins": (2, 60)}
    club.seat("a", "b")
    for _ in range(2):
        club.seat("a", "b", check_in_seconds=60)
    body = {"seats": [{"external_id": "a"}, {"external_id": "b"}]}
    for extra, limit in (({"check_in_seconds": 60}, "app_check_ins"), ({}, "open_matches")):
        assert refused(club.api.post("/app/matches", **body, **extra), 429, "rate_limited")["limit"] == limit
    assert len(ok(club.api.get("/app/matches"))["results"]) == 3


def test_an_open_seat_goes_to_whoever_has_the_code_which_only_its_maker_is_shown(club, rival, members, http):
    match = club.seat("a", OPEN, OPEN, None)
    assert (match["status"], match["turn_seconds"]) == ("waiting", 60)
    rival.member("r").join(match)
    ticket = ok(club.api.command(match, "ticket"))["ticket"]
    assert ok(club.api.get(f"/app/matches/{match['id']}"))["code"] == match["code"]
    assert rival.api.see(match)["code"] is None
    assert ok(http.get(f"/matches/{match['id']}", params={"ticket": ticket}))["code"] is None
    assert members[1].join(match)["status"] == "playing"


def test_an_app_still_runs_its_match_after_its_last_player_has_left(club, members, ana, bogdan):
    match = club.seat("b", OPEN, OPEN)
    ana.join(match)
    ok(members[1].command(match, "leave"))
    bogdan.join(match)
    ok(ana.command(match, "start"))
    assert ok(club.end(match, 1))["members"] == []
    assert told(club)[-2:] == [("match_started", None), ("match_ended", None)]


def test_prepared_deals_and_forfeits_among_an_apps_players(club, members):
    match = club.seat("a", "b", absence="forfeit", deals=[{"opener": 1, "deck": DECK}])
    assert (match["prepared"], match["absence"], match["turn"]["seat"]) == (True, "forfeit", 1)
    assert sorted(card for each in members[:2] for card in each.see(match)["you"]["hand"]) == sorted(DECK[:8])


@pytest.mark.parametrize(
    ("second", "body", "field"),
    [
        ({"open": True}, {"check_in_seconds": 60}, "check_in_seconds"),
        ({"open": True}, {"deals": [{"deck": DECK}]}, "deals"),
        ({"open": False}, {}, "seats[1]"),
        ({"open": True, "bot": {}}, {}, "seats[1]"),
        ({"bot": {}}, {"check_in_seconds": 4}, "check_in_seconds"),
        ({"bot": {}}, {"deals": [{"deck": DECK[1:]}]}, "deals[0].deck"),
    ],
)
def test_wrong_settings_are_named(club, members, second, body, field):
    answer = club.api.post("/app/matches", seats=[{"external_id": "a"}, second], **body)
    assert refused(answer, 400, "invalid")["errors"][0]["field"] == field


def test_a_retried_check_in_is_made_once(club, members):
    def make(**body):
        body["seats"] = [{"external_id": "a"}, {"external_id": "b", "open": False}]
        return club.api.request("POST", "/app/matches", {"Idempotency-Key": "k"}, json=body)

    assert ok(make(check_in_seconds=60), 201) == ok(make(check_in_seconds=60), 201)
    for other in ({"check_in_seconds": 61}, {}):
        refused(make(**other), 409, "idempotency_conflict")


@pytest.mark.parametrize(("winner", "expected"), [(1, ["lost", "won"]), (None, [None, None])])
def test_an_app_ends_its_match_and_no_statistics_change(club, members, winner, expected):
    match = club.seat("a", "b")
    for _ in range(2):
        mover, seen = on_turn(members, match)
        mover.move(seen)
    first, again = (ok(club.end(match, winner, note="The lights\nwent out.")) for _ in range(2))
    assert (first, outcomes(first), first["end_reason"]) == (again, expected, "organiser")
    assert members[0].see(match)["end_note"] == "The lights went out."
    assert ok(club.api.get("/app/players/b"))["stats"] == {"matches": 0, "wins": 0}
    assert told(club).count(("match_ended", None)) == 1
    refused(club.end(match, 0), 409, "match_not_playing")


def test_a_wrong_ruling_is_refused_and_changes_nothing(club, members):
    match, waiting = club.seat("a", "b"), club.seat("a", OPEN)
    for body, field in (
        ({}, "winner"),
        ({"winner": 2}, "winner"),
        ({"winner": 0, "note": "x" * 201}, "note"),
    ):
        answer = club.api.post(f"/app/matches/{match['id']}/end", **body)
        assert refused(answer, 400, "invalid")["errors"][0]["field"] == field
    refused(club.end(waiting, 0), 409, "match_not_playing")
    assert [club.api.see(each)["status"] for each in (match, waiting)] == ["playing", "waiting"]
    assert ok(club.end(waiting, None))["status"] == "abandoned"


def test_only_the_app_that_made_a_match_ends_it(club, rival, members):
    ours, shared = club.seat("a", "b", visibility="public"), club.seat("a", OPEN)
    rival.member("r").join(shared)
    refused(rival.end(ours, 0), 404, "not_found")
    refused(rival.end(shared, 0), 403, "forbidden")
    ok(club.end(ours, 0))
    setup = new_setup(2, 1, "private", 60, check_in_seconds=60, app=club.id, **IN_A_TOURNAMENT)
    organising.open_match_for(setup, [member.id for member in members[:2]])
    for match in (members[0].create(), ok(members[0].command(ours, "rematch")), {"id": setup.id}):
        refused(club.end(match, None), 403, "forbidden")
