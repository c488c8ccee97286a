import time

from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.matches import attended_tables, selectors
from tests.support.client import Person, ok, on_turn, seat_people
from tests.support.worker import run_tasks


def online(http, match):
    return ok(http.get(f"/matches/{match['id']}/presence"))["online"]


def test_a_person_is_online_for_20_s_after_a_request_about_the_match(http, ana, bogdan, wait):
    match = bogdan.join(ana.create(players=4, bots=[{"seat": 3}], visibility="public"))
    assert online(http, match) == [True, True, False, True]
    wait(19)
    ana.see(match)
    ok(bogdan.get("/players/me"))
    wait(1)
    assert online(http, match) == [True, False, False, True]


def test_a_move_writes_only_its_match_and_its_event(http):
    mover, match = on_turn(*seat_people(http, 2))
    with CaptureQueriesContext(connection) as queries:
        mover.move(match)
    writes = " ".join(query["sql"] for query in queries if not query["sql"].startswith("SELECT"))
    assert (writes.count("UPDATE "), writes.count("INSERT "), writes.count("DELETE ")) == (1, 1, 0)


def test_a_quick_match_passes_over_an_empty_chair(http, ana, bogdan, wait):
    deserted = ok(ana.post("/quick-match", wait_seconds=60))
    wait(20)
    attended = ok(bogdan.post("/quick-match", wait_seconds=60))
    assert attended["id"] != deserted["id"]
    assert ok(Person(http).post("/quick-match"))["id"] == attended["id"]


def test_alone_in_a_quick_match_there_is_no_clock(ana, wait):
    match = ok(ana.post("/quick-match"))
    wait(5)
    run_tasks()
    before = ana.see(match)
    assert (before["turn"]["seat"], before["turn"]["deadline"]) == (0, None)
    wait(3600)
    assert ana.see(match) == before


def test_two_people_in_a_quick_match_have_one(ana, bogdan):
    ok(ana.post("/quick-match"))
    assert ok(bogdan.post("/quick-match"))["turn"]["deadline"]


def test_a_busy_server_reuses_its_list_of_attended_tables_but_checks_each(http, ana, monkeypatch):
    monkeypatch.setattr(attended_tables, "FEW_VISITS", 1)
    monkeypatch.setattr(attended_tables, "REUSE_FACTOR", 10**6)
    monkeypatch.setattr(attended_tables, "LONGEST_REUSE_SECONDS", 600)
    monkeypatch.setattr(attended_tables, "_reuse_until", 0.0)

    def listed():
        return [match["id"] for match in ok(http.get("/lobby?online=true"))["results"]]

    kept, left = (ana.create(visibility="public") for _ in range(2))
    assert listed() == [left["id"], kept["id"]]
    ok(ana.command(left, "leave"))
    new = ana.create(visibility="public")
    assert listed() == [kept["id"]]
    attended_tables._reuse_until = time.monotonic()
    assert listed() == [new["id"], kept["id"]]


def test_the_lobby_can_leave_out_empty_tables(http, ana, wait, monkeypatch):
    monkeypatch.setattr(selectors, "PRESENCE_BATCH", 2)
    tables = []
    for _ in range(7):
        tables.append(ana.create(visibility="public"))
        wait(20)
    for table in tables[::3]:
        ana.see(table)
    first = ok(http.get("/lobby?online=true&limit=2"))
    listed = [*first["results"], *ok(http.get(first["next"]))["results"]]
    assert [match["id"] for match in listed] == [table["id"] for table in tables[::-3]]
    assert len(ok(http.get("/lobby"))["results"]) == 7
