"""The checker that every test's HTTP client runs on every answer can itself fail."""

import httpx
import jsonschema_rs
import pytest

from games.http.spec import examples
from tests.support.client import connect
from tests.support.contract import document

MATCH = f"/matches/{examples.MATCH_ID}"
PROBLEM = {"Content-Type": "application/problem+json"}


def problem(code):
    return document()["components"]["examples"][code]["value"]


def get(path, status, body, headers=None):
    server = httpx.MockTransport(lambda _: httpx.Response(status, json=body, headers=headers))
    with connect("http://testserver", server) as http:
        return http.get(path)


def test_documented_answers_pass():
    assert get(MATCH, 200, examples.match()).is_success
    assert get(f"{MATCH}/events", 200, examples.update()).is_success
    assert get(MATCH, 429, problem("rate_limited"), {**PROBLEM, "Retry-After": "3"}).is_error


@pytest.mark.parametrize(
    "change",
    [
        {"deck": []},
        {"you": {**examples.match()["you"], "partners_hand": []}},
        {"seq": "5"},
        {"seq": None},
        {"status": "paused"},
        {"created_at": "yesterday"},
    ],
    ids=str,
)
def test_an_undocumented_field_or_value_fails(change):
    with pytest.raises(jsonschema_rs.ValidationError):
        get(MATCH, 200, {**examples.match(), **change})


def test_a_missing_field_fails():
    with pytest.raises(jsonschema_rs.ValidationError, match='"winner" is a required property'):
        get(MATCH, 200, {name: value for name, value in examples.match().items() if name != "winner"})


@pytest.mark.parametrize("change", [{"type": "chat"}, {"stock": []}], ids=str)
def test_an_undocumented_event_or_field_of_one_fails(change):
    update = examples.update()
    with pytest.raises(jsonschema_rs.ValidationError):
        get(f"{MATCH}/events", 200, {**update, "events": [{**update["events"][0], **change}]})


def test_an_undocumented_status_fails():
    with pytest.raises(AssertionError, match="get_match does not document 422"):
        get(MATCH, 422, problem("illegal_move"), PROBLEM)


def test_an_undocumented_error_code_fails():
    with pytest.raises(AssertionError, match="malformed is not documented"):
        get(MATCH, 400, problem("malformed"), PROBLEM)


def test_an_undocumented_path_fails():
    with pytest.raises(AssertionError):
        get("/leagues", 200, {})


def test_a_missing_header_fails():
    with pytest.raises(AssertionError):
        get(MATCH, 429, problem("rate_limited"), PROBLEM)


def test_an_error_that_is_not_a_problem_fails():
    with pytest.raises(KeyError, match="application/json"):
        get(MATCH, 404, problem("not_found"))
