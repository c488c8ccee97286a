import json

import pytest

from games.language import preferred
from games.matches import selectors
from games.models import Match
from tests.support.client import ok, refused

JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize(
    ("body", "field", "cause"),
    [
        ('{"playrs": 2}', "playrs", "Unknown field"),
        ('{"Players": 2}', "Players", "players"),
        ('{"\\ud800\\n": 2}', "\\ud800\\n", "Unknown field"),
        ('{"players": "two"}', "players", "whole number"),
        ('{"players": "2.5"}', "players", "whole number"),
        ('{"players": true}', "players", "whole number"),
        ('{"players": 2.5}', "players", "whole number"),
        ('{"playrs": null}', "playrs", "Unknown field"),
        ('{"players": 1e999}', "players", "2 to 6"),
        ('{"players": %s}' % ("9" * 5000), "players", "2 to 6"),
        ('{"players": 2, "players": 3}', "players", "twice"),
        ('{"target": 11}', "target", "1, 2, 3, 4, 5, 6, 7, 8, 9, 10"),
        ('{"target": [2]}', "target", "1, 2, 3, 4, 5, 6, 7, 8, 9, 10"),
        ('{"visibility": "\\ud800"}', "visibility", "private, public"),
        ('{"turn_seconds": 4}', "turn_seconds", "5 to 86400"),
        ('{"bots": {"level": "expert"}}', "bots", "list"),
        ('{"bots": [{}, {}]}', "bots", "seat for yourself"),
        ('{"bots": [null]}', "bots[0]", "object"),
        ('{"bots": [{"levle": "expert"}]}', "bots[0].levle", "Unknown field"),
        ('{"bots": [{"seat": 2}]}', "bots[0].seat", "0 to 1"),
        ('{"players": 3, "bots": [{"seat": 1}, {"seat": 1}]}', "bots[1].seat", "Another bot"),
        ("[{}]", "", "object"),
        ("2", "", "object"),
    ],
    ids=lambda value: value[:30],
)
def test_a_wrong_field_is_named_with_its_cause(ana, body, field, cause):
    (error,) = refused(ana.request("POST", "/matches", JSON, content=body), 400, "invalid")["errors"]
    assert error["field"] == field
    assert cause in error["detail"]
    assert not Match.objects.exists()


@pytest.mark.parametrize(
    ("body", "status", "code", "cause"),
    [
        (b"players=2", 400, "malformed", "line 1, column 1"),
        (b'{\r\n"players": 2,\r\n}', 400, "malformed", "line "),
        ("{“players”: 2}".encode(), 400, "malformed", "“players”"),
        (b'{"players": NaN}', 400, "malformed", "NaN"),
        ('{"name": "Ştefan"}'.encode("cp1250"), 400, "malformed", "Byte 11 is not valid UTF-8"),
        (b"[" * 10_000, 400, "malformed", "nested"),
        (b"[" * 10_000 + b"]" * 10_000, 413, "too_large", "16 levels"),
        (b" " * 600_000, 413, "too_large", "524288 bytes"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_body_that_cannot_be_read_is_refused_with_its_cause(ana, body, status, code, cause):
    assert cause in refused(ana.request("POST", "/matches", JSON, content=body), status, code)["detail"]
    assert not Match.objects.exists()


def test_brackets_inside_strings_are_not_nesting(http):
    assert ok(http.post("/players", json={"name": '\\"' + "[{" * 18}), 201)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_body_may_be_saved_as_windows_saves_it(http, encoding):
    body = json.dumps({"name": "Ștefan"}, indent=2, ensure_ascii=False).replace("\n", "\r\n").encode(encoding)
    assert ok(http.post("/players", headers=JSON, content=body), 201)["name"] == "Ștefan"


def test_a_form_is_an_unsupported_media_type_but_an_empty_body_is_fine(http):
    refused(http.post("/players", data={"name": "Ana"}), 415, "unsupported_media_type")
    ok(http.post("/players", headers={"Content-Type": "text/plain"}), 201)


def test_all_wrong_fields_are_reported_in_the_callers_language(ana):
    path = f"/matches/{ana.create()['id']}/moves"
    problem = refused(
        ana.request("POST", path, {"Accept-Language": "ro"}, json={"move": "ZZ"}), 400, "invalid"
    )
    assert [error["field"] for error in problem["errors"]] == ["move", "turn"]
    assert problem["errors"][1]["detail"] == "Este obligatoriu."


@pytest.mark.parametrize(
    "query", ["after=-1", "after=x", "after=", "after=" + "9" * 5000, "wait=31", "afer=1", "after=1&after=2"]
)
def test_a_wrong_query_parameter_is_named(ana, query):
    problem = refused(ana.get(f"/matches/{ana.create()['id']}/events?{query}"), 400, "invalid")
    assert problem["errors"][0]["field"] == query.partition("=")[0]


@pytest.mark.parametrize("path", ["/nothing", "/matches/123", "/matches/%00/events", "/../v2/players"])
def test_an_unknown_path_is_a_problem(http, path):
    refused(http.get(path), 404, "not_found")


def test_a_wrong_method_lists_the_right_ones(http):
    response = http.put("/players")
    refused(response, 405, "method_not_allowed")
    assert response.headers["Allow"] == "POST, OPTIONS"


@pytest.mark.parametrize("header", ["Bearer nonsense", "Basic YTpi", "Bearer"])
def test_a_wrong_token_is_refused_even_where_none_is_needed(http, header):
    response = http.get("/lobby", headers={"Authorization": header})
    refused(response, 401, "unauthenticated")
    assert response.headers["WWW-Authenticate"] == "Bearer"


def test_a_crash_is_a_problem_that_tells_nothing(http, monkeypatch, caplog):
    monkeypatch.setattr(selectors, "lobby", lambda *_, **__: 1 / 0)
    response = http.get("/lobby")
    assert "division" not in refused(response, 500, "internal")["detail"]
    assert response.headers["X-Request-ID"]
    assert "ZeroDivisionError" in caplog.text


def test_a_trailing_slash_and_any_accept_header_are_fine(http):
    ok(http.post("/players/", headers={"Accept": "text/html"}), 201)


def test_cors_is_open_on_answers_errors_and_preflights(http):
    asking = {"Origin": "https://example.org", "Access-Control-Request-Method": "POST"}
    preflight = http.options("/matches", headers=asking)
    assert preflight.status_code == 204
    assert "Authorization" in preflight.headers["Access-Control-Allow-Headers"]
    for response in (preflight, http.get("/lobby"), http.get("/matches")):
        assert response.headers["Access-Control-Allow-Origin"] == "*"
        assert "Set-Cookie" not in response.headers


@pytest.mark.parametrize(
    ("header", "language"),
    [("", "en"), ("RO-md", "ro"), ("de, ro;q=0.8, en;q=0.5", "ro"), ("ro;q=0.1, en", "en"), ("ro;q=x", "en")],
)
def test_the_language_follows_accept_language(header, language):
    assert preferred(header) == language
