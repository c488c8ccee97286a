import json
import re

import pytest
from django.core.management import CommandError, call_command

from games.models import Device
from games.players import devices
from tests.support.apps import Club
from tests.support.client import at_once, ok, refused
from tests.support.stored import everything_stored
from tests.support.worker import play_on


def test_the_command_prints_a_key_that_works_and_is_not_stored(http, capsys):
    call_command("app", "create", "Club", webhook="https://club.example.org/hook")
    made = json.loads(capsys.readouterr().out)
    assert (set(made), Club(http, made).notices()) == ({"id", "key", "webhook_secret"}, [])
    assert made["key"][8:] not in everything_stored()
    with pytest.raises(CommandError, match="--webhook: Must be an http"):
        call_command("app", "create", "Club", webhook="club.example.org")


@pytest.mark.parametrize("external_id", ["17", "tg:x%2Fa b", "a@b.ro"])
def test_an_external_id_is_always_the_same_player(club, rival, external_id):
    first, again, renamed = (
        club.member(external_id, name="Ana"),
        club.member(external_id),
        club.member(external_id, name="Anca"),
    )
    assert [(each.id, each.name) for each in (again, renamed)] == [(first.id, "Ana"), (first.id, "Anca")]
    assert ok(first.get("/players/me"))["name"] == "Anca"
    assert rival.member(external_id).id != first.id


def test_eight_first_calls_at_once_make_one_player(club):
    assert len({member.id for member in at_once([lambda: club.member("new")] * 8)}) == 1


@pytest.mark.parametrize("external_id", ["%00", "a%0Ab", "x" * 201, "alice%2F"])
def test_a_bad_external_id_is_refused(club, external_id):
    problem = refused(club.api.request("PUT", f"/app/players/{external_id}"), 400, "invalid")
    assert problem["errors"][0]["field"] == "external_id"
    assert not Device.objects.exists()


def test_a_token_lasts_a_day(club, wait):
    member = club.member("a")
    match = member.create(bots=[{}])
    wait(24 * 3600 - 1)
    match = member.see(match)
    wait(1)
    refused(member.command(match, "moves", turn=match["turn"]["number"], move="KH"), 401, "unauthenticated")
    devices.forget_expired()
    assert not Device.objects.exists()
    call_command("prune", days=0)
    assert club.member("a").id == member.id


def test_an_app_has_its_own_limits(club, http, settings):
    settings.RATES = {
        **settings.RATES,
        "guests": (1, 60),
        "anonymous_requests": (1, 60),
        "address_code_guesses": (1, 60),
        "app_players": (3, 60),
    }
    for member in [club.member(number) for number in range(3)]:
        refused(member.post("/matches/join", code="AAAA"), 404, "not_found")
    assert refused(club.api.request("PUT", "/app/players/4"), 429, "rate_limited")["limit"] == "app_players"
    club.member(0)


def test_it_seats_its_players_and_sees_the_match_as_a_spectator(club, ana):
    members = [club.member("a"), club.member("7")]
    match = club.seat("a", None, 7, label="round 1", target=1, rules={"preset": "sedma"})
    assert (match["status"], match["label"], match["you"], match["code"], match["turn_seconds"]) == (
        "playing",
        "round 1",
        None,
        None,
        60,
    )
    assert [(seat["player"] or {}).get("id") for seat in match["seats"]] == [
        members[0].id,
        None,
        members[1].id,
    ]
    over = play_on({0: members[0], 2: members[1]}, match)
    own = members[0].join(ana.create())
    ana.create()

    def listed(**query):
        return [each["id"] for each in ok(club.api.get("/app/matches", **query))["results"]]

    assert listed() == [own["id"], match["id"]]
    assert listed(label="round 1") == listed(status="finished") == [match["id"]]
    named = [{"seat": 0, "external_id": "a"}, {"seat": 2, "external_id": "7"}]
    assert ok(club.api.get(f"/app/matches/{match['id']}")) == {
        **over,
        "you": None,
        "code": None,
        "members": named,
    }
    assert ok(members[0].command(match, "rematch"))["label"] is None
    call_command("verify")


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({}, "seats"),
        ({"seats": [{"external_id": "a"}]}, "seats"),
        ({"seats": [{"bot": {}}, {"bot": {}}]}, "seats"),
        ({"seats": [{"external_id": "a"}, {"bot": {}}], "players": 3}, "seats"),
        ({"seats": [{"external_id": "a"}, {}]}, "seats[1]"),
        ({"seats": [{"external_id": "a"}, {"external_id": "a"}]}, "seats[1].external_id"),
        ({"seats": [{"external_id": "a"}, {"external_id": "nobody"}]}, "seats[1].external_id"),
        ({"seats": [{"external_id": "a"}, {"bot": {}}], "label": "a\0"}, "label"),
    ],
)
def test_wrong_seats_are_named(club, body, field):
    club.member("a")
    assert refused(club.api.post("/app/matches", **body), 400, "invalid")["errors"][0]["field"] == field


def test_one_key_makes_one_match(club):
    club.member("a")

    def make(**body):
        body = {"seats": [{"external_id": "a"}, {"bot": {}}], **body}
        return club.api.request("POST", "/app/matches", {"Idempotency-Key": "k"}, json=body)

    assert len({ok(response, 201)["id"] for response in at_once([make] * 4)}) == 1
    refused(make(label="other"), 409, "idempotency_conflict")


def test_deleting_a_player_forgets_the_external_id(club):
    member = club.member("telegram-4711")
    match = club.seat("telegram-4711", None)
    play_on([member], match, lambda match: True)
    assert club.api.request("DELETE", "/app/players/telegram-4711").status_code == 204
    assert "4711" not in re.sub(r"[0-9a-f-]{32,}|\d{5,}", "", everything_stored())
    assert club.notices()[-1]["type"] == "match_ended"
    refused(member.get("/players/me"), 401, "unauthenticated")
    refused(club.api.request("DELETE", "/app/players/telegram-4711"), 404, "not_found")
    assert club.member("telegram-4711").id != member.id


def test_another_apps_key_finds_nothing(club, rival):
    member = club.member("a")
    match = club.seat("a", None, label="x", visibility="public")
    assert (rival.notices(), ok(rival.api.get("/app/matches", label="x"))["results"]) == ([], [])
    refused(rival.api.get(f"/app/matches/{match['id']}"), 404, "not_found")
    refused(rival.api.request("DELETE", "/app/players/a"), 404, "not_found")
    refused(rival.api.post("/app/matches", seats=[{"external_id": "a"}, {"bot": {}}]), 400, "invalid")
    assert rival.member("a", name="Other").id != member.id != ok(member.get("/players/me"))["name"]


def test_a_profile_is_read_without_making_a_token(club, rival, http):
    member = club.member("a", name="Ana")
    assert ok(club.api.get("/app/players/a")) == ok(http.get(f"/players/{member.id}"))
    assert Device.objects.count() == 1
    refused(rival.api.get("/app/players/a"), 404, "not_found")


def test_a_kind_is_set_once(club):
    for body in ({"kind": "bot"}, {"kind": "bot"}, {}):
        assert ok(club.member("a", **body).get("/players/me"))["kind"] == "bot"
    answer = club.api.request("PUT", "/app/players/a", json={"kind": "person", "name": "Changed"})
    assert refused(answer, 400, "invalid")["errors"][0]["field"] == "kind"
    assert ok(club.api.get("/app/players/a"))["name"] != "Changed"
