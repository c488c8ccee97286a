"""Loaded by Schemathesis: signs in, steers, holds answers to the closed contract, and counts them."""

import atexit
import json
import os
from collections import Counter
from pathlib import Path

import httpx
import jsonschema_rs
import schemathesis

from tests.fuzz.excuses import is_excused
from tests.fuzz.steering import AppSteering, Steering
from tests.support import contract
from tests.support.apps import Club
from tests.support.client import Person, connect

_http = connect(os.environ["FUZZ_URL"])
_player = Person(_http)
_player.token = os.environ["FUZZ_TOKEN"]
_player_id = _player.get("/players/me").json()["id"]
_stranger_id = Person(_http).id
_steering = Steering(_player)
_app_steering = AppSteering(Club(_http, {"id": "", "key": os.environ["FUZZ_KEY"], "webhook_secret": ""}))
_answers = Counter()
_left_matches, _given_codes = set(), set()


def name_of(case):
    return case.operation.definition.raw["operationId"]


def phase_of(case):
    return case.meta.phase.name.value if case.meta else "checks"


@schemathesis.hook
def before_load_schema(context, raw_schema):
    """Schemathesis knows the schema of a stream's messages only by its OpenAPI 3.2 name."""
    stream = raw_schema["paths"]["/api/v1/matches/{id}/stream"]["get"]["responses"]["200"]
    media = stream["content"]["text/event-stream"]
    media["itemSchema"] = media.pop("x-oai-itemSchema")
    _close_sets(raw_schema)


def _close_sets(part):
    """An open set may grow, but today only its listed values are taken or sent."""
    if isinstance(part, dict) and "x-extensible-enum" in part:
        part["enum"] = [*part["x-extensible-enum"], *([None] if "null" in part["type"] else [])]
    for inner in part.values() if isinstance(part, dict) else part if isinstance(part, list) else ():
        _close_sets(inner)


@schemathesis.auth(refresh_interval=None)
class Token:
    def get(self, case, context):
        """Our own player must outlive the run."""
        if "/app/" in case.path:
            return os.environ["FUZZ_KEY"]
        return (Person(_http) if name_of(case) in ("delete_me", "delete_device") else _player).token

    def set(self, case, data, context):
        case.headers["Authorization"] = f"Bearer {data}"


@schemathesis.hook
def before_call(context, case, kwargs):
    if name_of(case) in ("get_events", "get_tournament", "list_notices") and isinstance(case.query, dict):
        _steering.shorten_wait(case.query)
    # A made-up deck is never whole, so it would end nearly every run of calls at its first.
    starts_a_run = phase_of(case) == "stateful" and name_of(case) == "create_match"
    if starts_a_run and case.meta.generation.mode.is_positive and isinstance(case.body, dict):
        case.body.pop("deals", None)
    # The stateful phase finds its turns by the document's links alone.
    made_up = phase_of(case) in ("coverage", "fuzzing") and case.meta.generation.mode.is_positive
    if made_up and name_of(case) in ("make_move", "get_hint"):
        _steering.aim_at_a_turn(case)
    if made_up and name_of(case) in AppSteering.OPERATIONS:
        _app_steering.aim(name_of(case), case)
    if made_up and case.path.startswith(("/api/v1/tournaments/", "/api/v1/tournament-codes/")):
        _steering.aim_at_a_tournament(case)
    if made_up and name_of(case) in ("get_player", "get_rating_history"):
        case.path_parameters["id"] = _player_id
    if made_up and name_of(case) in ("block_player", "unblock_player"):
        case.path_parameters["id"] = _stranger_id
    # A made-up match is never found, so only a report without one is stored.
    if made_up and name_of(case) == "report_player":
        case.body = {**case.body, "player": _stranger_id}


@schemathesis.hook
def after_call(context, case, response):
    name = name_of(case) if case.method.lower() == case.operation.method.lower() else "(another method)"
    _answers[phase_of(case), name, response.status_code] += 1
    if (name, response.status_code) == ("leave_match", 200):
        _left_matches.add(response.json()["id"])
    if name in ("create_match", "quick_match", "rematch") and response.status_code in (200, 201):
        _given_codes.add(response.json()["code"])


@schemathesis.hook
def filter_failure(context, failure, case, response):
    return not is_excused(failure, case, response, _left_matches, _given_codes)


@schemathesis.check
def closed_contract(context, response, case):
    """The document leaves its sets open, so Schemathesis alone would pass an undocumented field or code."""
    request = httpx.Request(response.request.method, response.request.url)
    headers = {name: values[0] for name, values in response.headers.items()}
    answer = httpx.Response(response.status_code, headers=headers, content=response.content, request=request)
    try:
        contract.check_response(answer)
    except jsonschema_rs.ValidationError as error:
        # Only an AssertionError is reported with the request that caused it.
        raise AssertionError(str(error)) from None


@atexit.register
def _save_counts():
    Path(os.environ["FUZZ_COUNTS"]).write_text(json.dumps([[*key, count] for key, count in _answers.items()]))
