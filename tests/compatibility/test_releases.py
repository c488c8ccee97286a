"""What earlier releases stored must migrate, verify, read the same, and play on."""

import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from games.engine.events import EVENT_TYPES
from tests.support.client import Person, connect, ok
from tests.support.processes import ROOT
from tests.support.servers import EmbeddedServer

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/database.sql"))

# Empty this when the next release's database is captured.
UNRELEASED_EVENTS = {"host_started", "deadline_reset", "forfeited", "played_out", "waited_longer"}

# The server's clock is set back to the moment of capture. Today, the open matches would rightly be abandoned.
THEN = """
import sys, time_machine
from datetime import datetime
sys.path.insert(0, sys.argv.pop(1))
time_machine.travel(datetime.fromisoformat(sys.argv.pop(1))).start()
from septica_server.cli import main
main()
"""


def load(release, name):
    return json.loads((release / name).read_text(encoding="utf-8"))


def cut_to(new, old):
    """`new` without the fields that were added since `old`."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {name: cut_to(value, old[name]) for name, value in new.items() if name in old}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return [cut_to(*pair) for pair in zip(new, old, strict=True)]
    return new


def test_every_released_type_of_event_is_among_the_stored_ones():
    matches = [match for release in RELEASES for match in load(release, "answers.json")["matches"]]
    assert {event["type"] for match in matches for event in match["events"]} == set(
        EVENT_TYPES
    ) - UNRELEASED_EVENTS


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_a_stored_database_opens_whole_and_its_matches_finish(release, tmp_path):
    answers = load(release, "answers.json")
    captured_at = answers["matches"][0]["match"]["created_at"]
    server = EmbeddedServer(tmp_path, [sys.executable, "-c", THEN, ROOT, captured_at])
    server.data_dir.mkdir()
    with closing(sqlite3.connect(server.data_dir / "septica.sqlite3")) as database:
        database.executescript((release / "database.sql").read_text(encoding="utf-8"))

    with server, connect(server.url) as http:
        ana = Person(http)
        ana.token = answers["token"]
        reviewed, review = answers["review"]
        assert cut_to(ok(ana.get("/players/me")), answers["me"]) == answers["me"]
        assert cut_to(ok(ana.get(f"/matches/{reviewed}/review", game=1)), review) == review
        path, reasons = f"/matches/{reviewed}/review?game=1", []
        for language in ("en", "ro", "cs", "hu"):
            decisions = ok(ana.request("GET", path, {"Accept-Language": language}))["decisions"]
            reasons.append([each["reason"] for one in decisions for each in (one, *one["moves"])])
        assert {len(set(wordings)) for wordings in zip(*reasons, strict=True)} == {4}
        for stored in answers["matches"]:
            match = stored["match"]
            assert cut_to({"match": ana.see(match), "events": ana.events(match)}, stored) == stored
        assert [each["current"] for each in ok(ana.get("/players/me/devices"))["results"]].count(True) == 1
        again = ok(ana.request("POST", "/matches", {"Idempotency-Key": "kept"}, json={"players": 3}), 201)
        assert again["id"] in [stored["match"]["id"] for stored in answers["matches"]]
        server.manage("verify")

        for match in (stored["match"] for stored in answers["matches"]):
            if match["status"] in ("waiting", "playing"):
                ana.join(match)
                assert ana.finish(ok(ana.command(match, "start")))["status"] == "finished"
        server.manage("verify")
        server.manage("verify", "--recompute-ratings")


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_stored_records_replay_as_they_did(release, http):
    for stored in load(release, "records.json"):
        assert cut_to(ok(http.post("/replays", json=stored["record"])), stored["replay"]) == stored["replay"]
