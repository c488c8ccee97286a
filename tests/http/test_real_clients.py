"""Input as generated clients, game engines and shell scripts send it."""

import gzip
import json
import re

import pytest

from tests.support.client import ok, refused, seat_people
from tests.support.contract import document
from tests.support.positions import record

JSON = {"Content-Type": "application/json"}
SETTINGS = ("players", "target", "visibility", "turn_seconds")
WITH_A_BODY = [
    (method, path)
    for path, methods in document()["paths"].items()
    for method in methods
    if method in ("post", "put", "patch") and not path.startswith("/api/v1/app/")
]


def settings_of(match):
    return [match[name] for name in SETTINGS], [seat["bot"] for seat in match["seats"]]


@pytest.mark.parametrize(
    ("sent", "meant"),
    [
        ({"players": None, "target": None, "bots": None, "visibility": None}, {}),
        ({"bots": [{"level": None, "style": None, "seat": None}]}, {"bots": [{}]}),
        ({"players": 3.0, "target": 10.0}, {"players": 3, "target": 10}),
        (
            {"players": "3", "target": "10", "turn_seconds": "30.0"},
            {"players": 3, "target": 10, "turn_seconds": 30},
        ),
        ({"bots": {}}, {}),
        ({"bots": [[]]}, {"bots": [{}]}),
        ([], {}),
        (None, {}),
    ],
    ids=json.dumps,
)
def test_what_can_mean_only_one_thing_means_it(ana, sent, meant):
    made = ok(ana.request("POST", "/matches", JSON, content=json.dumps(sent)), 201)
    assert settings_of(made) == settings_of(ana.create(**meant))


def test_null_keeps_the_meaning_that_it_has(ana, http):
    assert (ana.create(turn_seconds=None)["turn_seconds"], ana.create()["turn_seconds"]) == (None, 60)
    assert ok(http.post("/players", json={"name": None}), 201)["name"].startswith("Guest")
    assert ok(ana.request("PATCH", "/players/me", json={"name": None}))["name"] == "Ana"


def test_null_for_a_required_field_is_refused_as_missing(ana):
    (error,) = refused(ana.post("/matches/join", code=None), 400, "invalid")["errors"]
    assert error == {"field": "code", "detail": "Required."}


def test_an_empty_list_makes_a_guest(http):
    ok(http.post("/players", json=[]), 201)


def test_a_float_is_a_whole_number_in_a_query_and_a_header(http):
    (ana, _), match = seat_people(http, 2)
    assert ana.update(match, after="2.0") == ana.update(match, after=2)
    with ana.stream(match, {"Last-Event-ID": "2.0"}) as updates:
        assert [event["seq"] for event in next(updates)["events"]] == [3]
    refused(ana.get(f"/matches/{match['id']}/events", after="2.5"), 400, "invalid")


def test_a_record_may_quote_its_numbers(http):
    plain = record("KH KS 9D JC", "7C 10D QH 8S", moves="KH 7C")
    quoted = plain | {"players": "2", "target": "2", "games": [plain["games"][0] | {"opener": "0"}]}
    assert ok(http.post("/replays", json=quoted)) == ok(http.post("/replays", json=plain))


@pytest.mark.parametrize(("method", "path"), WITH_A_BODY)
def test_every_route_names_a_compressed_body_and_reads_an_empty_list_as_an_object(ana, method, path):
    path = re.sub("{(id|pairing)}", ana.create()["id"], path.removeprefix("/api/v1"))
    path = re.sub(r"{\w+}", "1", path)
    zipped = ana.request(method, path, JSON | {"Content-Encoding": "gzip"}, content=gzip.compress(b"{}"))
    assert "gzip" in refused(zipped, 415, "unsupported_media_type")["detail"]
    for empty in (b"[]", b"null"):
        answer = ana.request(method, path, JSON, content=empty)
        assert answer.status_code != 500
        assert [error for error in answer.json().get("errors", []) if error["detail"] != "Required."] == []


def test_a_total_says_what_to_do_and_that_waiting_will_not_help(ana, settings):
    settings.MAX_OPEN_MATCHES, settings.MAX_CHATTER = 1, 1
    match = ana.create()
    ok(ana.command(match, "reactions", reaction="hello"))
    for response, limit, advice in (
        (ana.post("/matches"), "open_matches", "Finish or leave one"),
        (ana.command(match, "reactions", reaction="wow"), "chatter", "start a new match"),
    ):
        problem = refused(response, 429, "rate_limited")
        assert (problem["limit"], problem["waiting_helps"]) == (limit, False)
        assert advice in problem["detail"]
        assert "Try again" not in problem["detail"]


def test_a_rate_says_that_waiting_helps(ana, settings):
    settings.RATES = {**settings.RATES, "guests": (1, 60)}
    problem = refused(ana.http.post("/players"), 429, "rate_limited")
    assert (problem["limit"], problem["waiting_helps"]) == ("guests", True)
