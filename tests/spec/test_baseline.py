"""Each baseline is the OpenAPI document of a release: baseline.yaml of 1.0, and baseline-1.1.yaml of 1.1.

At a release, add a copy of openapi.yaml. Never edit one.
"""

import json
from functools import cache
from pathlib import Path

import pytest
import yaml

from tests.spec.breaks import breaks
from tests.support.contract import document

GONE = object()
MOVES = "paths /api/v1/matches/{id}/moves post"
LOBBY = "paths /api/v1/lobby get"
STREAM = "paths /api/v1/matches/{id}/stream get responses 200 content text/event-stream"
SCHEMAS = "components schemas"
MATCH = f"{SCHEMAS} Match"
CREATE = f"{SCHEMAS} CreateMatchRequest"
TEXT = {"type": "string"}


@cache
def baseline(name="baseline.yaml"):
    return yaml.load(Path(__file__).with_name(name).read_bytes(), Loader=yaml.CSafeLoader)


def changed(place, value):
    """The baseline with `value` at `place`. A function is applied to what is there."""
    copy = parent = json.loads(json.dumps(baseline()))
    *steps, last = place.split()
    for step in steps:
        parent = parent[step] if isinstance(parent, dict) else next(p for p in parent if p["name"] == step)
    if value is GONE:
        del parent[last]
    else:
        parent[last] = value(parent[last]) if callable(value) else value
    assert copy != baseline()
    return copy


def plus(item):
    return lambda items: [*items, item]


def minus(text):
    return lambda items: [item for item in items if text not in str(item)]


def test_a_client_of_release_1_0_still_works():
    # Only a table that someone set up that way has the new values, and the baseline's requests are never
    # offered one: tests/matches/test_house_rules.py holds the lobby, quick match and records to that.
    asked_for = ["RecordFormat: enum was widened", "Target: enum was widened"]
    assert breaks(baseline(), document()) == asked_for


def test_a_client_of_release_1_1_still_works():
    assert breaks(baseline("baseline-1.1.yaml"), document()) == []


@pytest.mark.parametrize(
    ("place", "value", "report"),
    [
        ("paths /api/v1/lobby", GONE, "GET /api/v1/lobby was removed"),
        ("paths /api/v1/players/me patch", GONE, "PATCH /api/v1/players/me was removed"),
        (f"{MOVES} operationId", "play", "make_move: operationId changed"),
        (f"{MOVES} tags", ["moves"], "make_move: tags changed"),
        (f"{LOBBY} security", [{"token": []}], "access with no token was removed"),
        ("components securitySchemes token scheme", "basic", "security scheme token changed"),
        (f"{LOBBY} parameters", minus("'limit'"), "query parameter limit was removed"),
        (f"{LOBBY} parameters limit required", True, "limit is newly required"),
        (f"{LOBBY} parameters limit schema", TEXT, "limit: can no longer be integer"),
        (f"{LOBBY} parameters limit schema maximum", 50, "maximum was narrowed"),
        (f"{LOBBY} parameters cursor schema pattern", "^a", "pattern was narrowed"),
        (f"{LOBBY} parameters cursor schema enum", ["a"], "enum was narrowed"),
        (f"{LOBBY} parameters", plus({"in": "query", "name": "q", "required": True}), "q is newly required"),
        ("paths /api/v1/matches post requestBody required", True, "the body is newly required"),
        (f"{MOVES} requestBody", GONE, "media type application/json was removed"),
        (f"{MOVES} responses 409", GONE, "status 409 was removed"),
        (f"{MOVES} responses 202", {"description": "Later."}, "202 is a new way to succeed"),
        (f"{MOVES} responses 409 x-error-codes", minus("stale_turn"), "code stale_turn was removed"),
        (f"{MOVES} responses 429 headers", GONE, "header Retry-After was removed"),
        (f"{MOVES} responses 429 headers Retry-After required", False, "Retry-After is newly optional"),
        (f"{MOVES} responses 429 headers Retry-After schema", TEXT, "Retry-After: can now be string"),
        (f"{STREAM} x-oai-itemSchema", GONE, "stream_events 200: can no longer be object"),
        (f"{SCHEMAS} StreamMessage properties data contentSchema", TEXT, "data: can no longer be object"),
        (f"{SCHEMAS} Problem properties code x-extensible-enum", minus("malformed"), "malformed was removed"),
        (f"{MATCH} properties seq", GONE, "Match: field seq was removed"),
        (f"{MATCH} properties seq type", "string", "Match.seq: can no longer be integer"),
        (f"{MATCH} properties seq type", ["integer", "null"], "Match.seq: can now be null"),
        (f"{MATCH} properties wins items", TEXT, "Match.wins: can now be string"),
        (f"{MATCH} properties id format", GONE, "Match.id: format was widened"),
        (f"{MATCH} properties turn oneOf", plus(TEXT), "Match.turn: can now be string"),
        (f"{MATCH} required", minus("wins"), "Match: field wins is newly optional"),
        (f"{SCHEMAS} Game properties trick", lambda old: {"oneOf": [old, {"type": "null"}]}, "now be null"),
        (f"{SCHEMAS} Draw properties count", GONE, "Draw: field count was removed"),
        (f"{SCHEMAS} Event oneOf", minus("ReactionEvent"), "can no longer be event reaction"),
        (f"{SCHEMAS} ReactionEvent properties type const", "greeting", "can no longer be event reaction"),
        (f"{SCHEMAS} Mover enum", minus("timeout"), "Mover: value timeout was removed"),
        (f"{SCHEMAS} Mover enum", plus("admin"), "Mover: enum was widened"),
        (f"{SCHEMAS} Reaction enum", minus("wow"), "Reaction: value wow was removed"),
        (f"{SCHEMAS} Rank x-enum-varnames", GONE, "Rank: value ACE was removed"),
        (f"{CREATE} properties target", GONE, "field target was removed"),
        (f"{CREATE} required", ["players"], "field players is newly required"),
        (f"{CREATE} properties players minimum", 3, "players: minimum was narrowed"),
        (f"{CREATE} properties bots maxItems", 1, "bots: maxItems was narrowed"),
        (f"{CREATE} properties turn_seconds type", "integer", "turn_seconds: can no longer be null"),
    ],
)
def test_a_breaking_change_is_named(place, value, report):
    assert report in "\n".join(breaks(baseline(), changed(place, value)))


def test_a_renamed_schema_is_a_break():
    renamed = json.loads(json.dumps(baseline()).replace('OwnSeat"', 'MySeat"'))
    assert breaks(baseline(), renamed) == [
        "Match.you: the schema OwnSeat, a class in generated clients, was renamed"
    ]


@pytest.mark.parametrize(
    ("place", "value"),
    [
        ("paths /api/v1/leagues", {"get": {"operationId": "list_leagues"}}),
        (f"{MOVES} description", "Other words."),
        (f"{MOVES} security", plus({})),
        (f"{MOVES} responses 410", {"description": "`archived`"}),
        (f"{MOVES} responses 409 x-error-codes", plus("match_paused")),
        (f"{LOBBY} parameters", plus({"in": "query", "name": "q", "schema": TEXT})),
        (f"{LOBBY} parameters limit schema maximum", 500),
        (f"{MATCH} properties league", TEXT),
        (f"{MATCH} properties code type", "string"),
        (f"{SCHEMAS} Problem required", plus("game")),
        (f"{SCHEMAS} Problem properties code x-extensible-enum", plus("match_paused")),
        (f"{SCHEMAS} Event oneOf", plus({"type": "object", "properties": {"type": {"const": "chat"}}})),
        (f"{SCHEMAS} Reaction enum", plus("sorry")),
        (f"{SCHEMAS} MakeMoveRequest required", minus("turn")),
        (f"{CREATE} properties league", TEXT),
        (f"{CREATE} properties players type", ["integer", "null"]),
    ],
)
def test_an_addition_passes(place, value):
    assert breaks(baseline(), changed(place, value)) == []
