"""The guide's programs keep its promises when things go wrong."""

import json
import sys
from collections import Counter

import httpx
import pytest

from tests.clients.programs import run
from tests.clients.relay import relay
from tests.support.client import Person, connect, ok
from tests.support.processes import ROOT

ONLINE = [sys.executable, ROOT / "docs/examples/online.py"]


def test_the_bot_outlasts_lost_answers_refusals_and_a_cut_stream(server):
    calls, tokens, resumed_after = Counter(), set(), []

    def unreliable(path, answer):
        name = path.rpartition("/")[2]
        calls[name] += 1
        tokens.add(answer.request.headers.get("Authorization"))
        if name == "stream":
            resumed_after.append(int(answer.request.headers["Last-Event-ID"]))
        match name, calls[name]:
            case ("matches", 1) | ("moves", 2):
                return None
            case "moves", 4:
                return httpx.Response(503, headers={"Retry-After": "0"}, text="Not JSON, as from a proxy")
            case "stream", 1:
                first = next(line for line in answer.iter_lines() if line.startswith("data:"))
                return httpx.Response(200, text=f'{first}\n\nid: 999\ndata: {{"events": [')
        return answer

    with relay(server, unreliable) as url:
        *checks, record = run(*ONLINE, url).splitlines()

    assert len(checks) == len(json.loads(record)["games"]) >= 2
    assert resumed_after[0] == 0 < resumed_after[1] < 999
    [token] = tokens - {None}
    with connect(server.url) as http:
        matches = ok(http.get("/matches", headers={"Authorization": token}))["results"]
    assert [match["status"] for match in matches] == ["finished"]


def test_the_client_waits_out_a_limit_only_where_waiting_helps(server, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "docs/examples")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    from client import Client, Refused

    def limited(waiting_helps):
        problem = {"code": "rate_limited", "detail": "Too many.", "waiting_helps": waiting_helps}
        headers = {"Retry-After": "0", "Content-Type": "application/problem+json"}
        return httpx.Response(429, headers=headers, content=json.dumps(problem))

    from_a_proxy = httpx.Response(429, headers={"Retry-After": "0"}, text="Slow down")
    refusals = [limited(True), from_a_proxy, limited(False), limited(True)]
    with (
        relay(server, lambda path, answer: refusals.pop(0) if path.endswith("/bots") else answer) as url,
        pytest.raises(Refused, match="Too many"),
    ):
        Client(url, "Ana").call("/bots")
    assert len(refusals) == 1


@pytest.fixture
def deck_was_fixed(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "docs/examples")
    from commitment import deck_was_fixed

    return deck_was_fixed


def test_the_deck_check_passes_real_games_and_fails_altered_ones(server, deck_was_fixed):
    with connect(server.url) as http:
        ana = Person(http)
        bots = [{"seat": seat, "level": "beginner"} for seat in (0, 2)]
        events = ana.events(ana.finish(ana.create(players=3, bots=bots)))
    deals = [event for event in events if event["type"] == "game_started"]
    ends = [event for event in events if event["type"] == "game_ended"]

    assert len(ends) >= 2
    for started, ended in zip(deals, ends, strict=True):
        *rest, last_but_one, last = ended["deck"]
        assert deck_was_fixed(started, ended, 1, 3)
        assert not deck_was_fixed(started, {**ended, "deck": [*rest, last, last_but_one]}, 1, 3)
        assert not deck_was_fixed({**started, "hand": ended["deck"][-4:]}, ended, 1, 3)
