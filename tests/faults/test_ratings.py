"""Ratings on PostgreSQL, with two web processes: endings that collide, a death, and a rebuild."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import combinations, cycle, islice

import httpx
import psycopg
import pytest

from tests.support.client import Person, at_once, connect, ok
from tests.support.processes import until
from tests.support.servers import Cluster
from tests.support.stores import Redis

# Holds an ending at its last write, for as long as the gate has a row.
GATE = """
CREATE TABLE gate AS SELECT 1 AS shut;
CREATE FUNCTION wait_at_gate() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    WHILE EXISTS (SELECT FROM gate) LOOP PERFORM pg_sleep(0.05); END LOOP;
    RETURN NULL;
END $$;
CREATE TRIGGER gated AFTER INSERT ON games_rating EXECUTE FUNCTION wait_at_gate();
"""
AT_GATE = "SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'"


@pytest.fixture(scope="module")
def cluster(tmp_path_factory, postgres):
    folder, url = tmp_path_factory.mktemp("ratings"), postgres.new_database()
    # Sooner than a request gives up a lock and tries again, so that a deadlock fails it and is not hidden.
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"ALTER DATABASE {connection.info.dbname} SET deadlock_timeout = '2ms'")
    with Redis(folder) as redis, Cluster(folder, url, redis.url, workers=0) as running:
        yield running


@pytest.fixture
def http(cluster):
    with connect(cluster.webs[0].url) as client:
        yield client


@pytest.fixture
def database(cluster):
    with psycopg.connect(cluster.env["DATABASE_URL"], autocommit=True) as connection:
        yield connection


def begun(first, second):
    """A rated match in which both have moved."""
    for person in (first, second):
        match = ok(person.post("/quick-match", rated=True, wait_seconds=60))
    for _ in range(2):
        mover = (first, second)[match["turn"]["seat"]]
        match = mover.move(mover.see(match))
    return match


def resign(web, person, match):
    return ok(person.post(f"{web.url}/api/v1/matches/{match['id']}/resign"))["you"]["rating_change"]


def stored(database):
    tables = ("games_rating", "games_ratingchange", "games_rung WHERE count <> 0")
    return [sorted(database.execute(f"SELECT * FROM {table}")) for table in tables]


def test_twenty_matches_that_share_players_end_at_once_and_equal_a_rebuild(cluster, http, database):
    people = [Person(http) for _ in range(4)]
    pairs = [pair[:: (-1) ** n] for n, pair in enumerate(islice(cycle(combinations(people, 2)), 20))]
    # One who is deleted at that moment ends four more matches in one transaction.
    leaver = Person(http)
    for person in people:
        ok(person.command(begun(leaver, person), "leave"))
    endings = [partial(resign, web, pair[0], begun(*pair)) for web, pair in zip(cycle(cluster.webs), pairs)]
    *changes, deleted = at_once([*endings, lambda: leaver.request("DELETE", "/players/me")])

    assert deleted.status_code == 204
    assert max(changes) < 0
    places = ok(http.get("/leaderboard"))["results"]
    assert (len(places), sum(place["matches"] for place in places)) == (4, 44)
    before = stored(database)
    database.execute("TRUNCATE games_rating, games_ratingchange, games_rung")
    cluster.manage("verify", "--rebuild")
    assert stored(database) == before


def test_a_rebuild_repairs_ratings_while_matches_keep_ending(cluster, http, database):
    ana, bogdan = Person(http), Person(http)
    resign(cluster.webs[0], ana, begun(ana, bogdan))
    database.execute("UPDATE games_rating SET mean = mean + 100")
    played = 1
    with ThreadPoolExecutor(1) as pool:
        rebuilding = pool.submit(cluster.manage, "verify", "--rebuild")
        while not rebuilding.done():
            resign(cluster.webs[played % 2], (ana, bogdan)[played % 2], begun(ana, bogdan))
            played += 1
    assert "a rating differs from their results (rebuilt)" in rebuilding.result().stdout
    assert ok(http.get(f"/players/{ana.id}"))["ratings"][0]["matches"] == played > 1
    cluster.manage("verify")


def test_a_process_killed_between_the_result_and_its_rating_leaves_neither(cluster, http, database):
    ana, bogdan = Person(http), Person(http)
    match, (survivor, doomed) = begun(ana, bogdan), cluster.webs
    database.execute(GATE)
    with ThreadPoolExecutor(1) as pool:
        resigning = pool.submit(resign, doomed, ana, match)
        until(lambda: database.execute(AT_GATE).fetchone(), what="an ending that is under way")
        doomed.kill()
        assert isinstance(resigning.exception(), httpx.TransportError)
    database.execute("DELETE FROM gate")
    assert (ana.see(match)["status"], ok(http.get(f"/players/{ana.id}"))["ratings"]) == ("playing", [])
    assert [resign(survivor, ana, match) for _ in range(2)] == [-80, -80]
    assert ok(http.get(f"/players/{bogdan.id}"))["ratings"][0]["rating"] == 1580
