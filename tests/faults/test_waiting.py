"""What waits for what: a locked row holds up its own table, and a kind of work its own queue."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import psycopg

from tests.faults import strikes
from tests.faults.crowd import BEGINNER, PEOPLE, Crowd, computers
from tests.faults.looking import on_computers_turn, own_health
from tests.support.client import ok, on_turn, refused, seat_people
from tests.support.processes import until


def test_locked_rows_that_are_due_hold_up_no_other_computer(running, ana):
    with strikes.frozen(running.worker):
        stuck = [on_computers_turn(ana, bots=computers("beginner", 1)) for _ in range(3)]
        lock = strikes.locked(running.database_url, [match["id"] for match in stuck])
        lock.__enter__()
    try:
        with Crowd([running.url], [BEGINNER] * 4, pace=0) as crowd:
            # A worker that waited for each lock would allow a few moves every 10 s.
            crowd.go_on(60)
        assert [ana.see(match)["seq"] for match in stuck] == [match["seq"] for match in stuck]
        assert own_health(running.worker).status_code == 200
    finally:
        lock.__exit__(None, None, None)
    for match in stuck:
        assert ana.update(match, after=match["seq"], wait=30)["events"]


def ready_to_move(http):
    person, match = on_turn(*seat_people(http, 2, turn_seconds=None))
    return person, match, {"turn": match["turn"]["number"], "move": match["you"]["legal_moves"][0]}


def test_moves_resent_to_locked_rows_take_no_thread_from_other_tables(running, http):
    stuck, done = [ready_to_move(http) for _ in range(5)], threading.Event()

    def keep_resending(person, match, body):
        while not done.is_set():
            with suppress(httpx.TimeoutException):
                return ok(person.request("POST", f"/matches/{match['id']}/moves", json=body, timeout=2))
        return ok(person.command(match, "moves", **body))

    with ThreadPoolExecutor(len(stuck)) as pool:
        try:
            with strikes.locked(running.database_url, [match["id"] for _, match, _ in stuck]):
                resending = [pool.submit(keep_resending, *each) for each in stuck]
                with Crowd([running.url], [PEOPLE] * 3, pace=0.05) as crowd:
                    crowd.go_on(60)
                assert not any(each.done() for each in resending)
        finally:
            done.set()
    for (person, match, _), sent in zip(stuck, resending, strict=True):
        assert sent.result()["seq"] == person.see(match)["seq"] == match["seq"] + 1


def test_a_request_outlasts_a_short_lock_counted_once_and_gets_503_from_a_long_one(running, http):
    person, match, body = ready_to_move(http)
    with ThreadPoolExecutor() as pool:
        with strikes.locked(running.database_url, [match["id"]]):
            refused(person.command(match, "moves", **body), 503, "unavailable")
            tries = running.webs[0].log.count('"held_up"')
            reaction = pool.submit(person.command, match, "reactions", reaction="hello")
            until(lambda: running.webs[0].log.count('"held_up"') >= tries + 3)
        assert ok(reaction.result())["seq"] == match["seq"] + 1
    allowed = [person.command(match, "reactions", reaction="hello").status_code for _ in range(20)]
    assert allowed == [200] * 19 + [429]


def test_a_cheap_move_and_a_hint_pass_a_queue_of_searches(running, ana):
    asking = ana.await_turn(ana.create(bots=[{}], turn_seconds=None))
    with strikes.frozen(running.worker):
        searching = [on_computers_turn(ana, players=4, bots=computers("expert", 3)) for _ in range(60)]
        cheap = on_computers_turn(ana, bots=computers("beginner", 1))
        ok(ana.command(asking, "hint", turn=asking["turn"]["number"]), 202)
    for match in (*searching, cheap):
        assert ana.update(match, after=match["seq"], wait=30)["events"]
    until(lambda: ana.command(asking, "hint", turn=asking["turn"]["number"]).status_code == 200)
    # Transactions are numbered in the order in which the one worker ran them.
    with psycopg.connect(running.database_url) as database:

        def stored(table, match, condition):
            query = f"SELECT xmin::text::bigint FROM games_{table} WHERE match_id = %s AND {condition}"
            return database.execute(query, [match["id"]]).fetchone()[0]

        searches = sorted(stored("event", match, f"seq = {match['seq'] + 1}") for match in searching)
        assert stored("event", cheap, f"seq = {cheap['seq'] + 1}") < searches[20]
        assert stored("advice", asking, "done") < searches[40]
