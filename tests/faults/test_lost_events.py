"""The database goes back, by a failover to a replica that lagged, while clients follow its matches."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from tests.conftest import or_skip
from tests.faults import strikes
from tests.support.client import connect, on_turn, refused, seat_people, stream
from tests.support.failover import ReplicatedPostgres
from tests.support.processes import metric, until
from tests.support.servers import Cluster
from tests.support.stores import Redis


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lost-events")
    with (
        or_skip(),
        ReplicatedPostgres("fsync=off", synchronous=False) as postgres,
        Redis(folder) as redis,
        Cluster(folder, postgres.new_database(), redis.url, workers=0, lean=True) as cluster,
    ):
        cluster.postgres = postgres
        yield cluster


@pytest.fixture
def http(site):
    with connect(site.webs[0].url) as client:
        yield client


def play(people, match, moves, choice=0):
    for _ in range(moves):
        mover, seen = on_turn(people, match)
        mover.move(seen, seen["you"]["legal_moves"][choice])
    return people[0].see(match)


@contextmanager
def streaming(web, person, match):
    """Open a stream whose silence fails the test. Its heartbeats, every 13 s, would keep it waiting."""
    with connect(web.url) as http:
        http.timeout = 11
        with stream(http, f"/matches/{match['id']}/stream", person.headers) as updates:
            yield updates


def read_until(updates, seq):
    return next(update for update in updates if update["match"]["seq"] == seq)


@contextmanager
def failed_over(site, person):
    with site.postgres.failing_over():
        until(lambda: person.get("/players/me").status_code == 200)
        yield


def test_streams_and_polls_are_brought_to_the_true_match(site, http):
    people, match = seat_people(http, 2, turn_seconds=None)
    ana, kept = people[0], play(people, match, 1)
    site.postgres.cut_off_replica()
    with streaming(site.webs[0], ana, match) as updates, ThreadPoolExecutor() as pool:
        lost = play(people, match, 5)
        read_until(updates, lost["seq"])
        waiting = pool.submit(ana.update, match, after=lost["seq"], wait=30)
        until(lambda: metric(site.webs[0].metrics_url, "septica_open_streams") == 2)
        with failed_over(site, ana):
            true = {"events": [], "match": kept, "more": False}
            assert ana.update(match, after=kept["seq"], wait=1) == true
            assert waiting.result(15) == true
            assert next(updates) == true
            assert ana.update(match, after=lost["seq"], wait=30) == true
            now = play(people, match, 1, choice=-1)
            assert next(updates) == ana.update(match, after=kept["seq"])
            assert ana.update(match, after=kept["seq"])["match"] == now


def test_a_stream_in_another_process_notices_a_different_history_of_the_same_length(site, http):
    people, match = seat_people(http, 2, turn_seconds=None)
    ana = people[0]
    site.postgres.cut_off_replica()
    with streaming(site.webs[1], ana, match) as updates:
        lost = play(people, match, 1)
        read_until(updates, lost["seq"])
        # The stream's process sleeps through the time in which the log is shorter.
        with strikes.frozen(site.webs[1]), failed_over(site, ana):
            true = play(people, match, 1, choice=-1)
        assert (true["seq"], true != lost) == (lost["seq"], True)
        assert next(updates) == {"events": [], "match": true, "more": False}


def test_the_stream_of_a_match_that_was_lost_whole_ends(site, http, ana):
    site.postgres.cut_off_replica()
    match = ana.create()
    with streaming(site.webs[0], ana, match) as updates:
        next(updates)
        with failed_over(site, ana):
            assert list(updates) == []
            refused(ana.get(f"/matches/{match['id']}"), 404, "not_found")


def test_a_past_state_is_not_replayed_from_events_that_were_lost(site, http):
    people, match = seat_people(http, 2, turn_seconds=None, target=10)
    ana = people[0]
    site.postgres.cut_off_replica()
    play(people, match, 52)
    lost = ana.see(match, at=51)
    with failed_over(site, ana):
        play(people, match, 52, choice=-1)
        true = ana.see(match, at=51)
        with connect(site.webs[1].url) as ana.http:
            assert lost != true == ana.see(match, at=51)
