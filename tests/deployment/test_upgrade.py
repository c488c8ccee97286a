"""What the released code stored, opened by today's on PostgreSQL."""

import sqlite3
import time
from contextlib import closing

import httpx
import psycopg
import pytest

from tests.compatibility.test_releases import RELEASES, cut_to, load
from tests.faults.looking import on_computers_turn
from tests.support.apps import with_token
from tests.support.client import connect, ok, seat_people
from tests.support.processes import ROOT, until
from tests.support.release import checkout
from tests.support.servers import Cluster, EmbeddedServer
from tests.support.worker import play_on


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this is no git checkout")
def test_a_database_of_the_released_code_opens_whole(tmp_path, postgres, redis):
    database = postgres.new_database()
    old = Cluster(tmp_path, database, redis.url, webs=1, workers=0, root=checkout(tmp_path / "old"))
    with old, httpx.Client(base_url=f"{old.webs[0].url}/api/v1", trust_env=False) as http:
        people, finished = seat_people(http, 4, turn_seconds=None)
        finished = play_on(people, finished)
        others, playing = seat_people(http, 2, turn_seconds=None)
        ticket = ok(others[0].command(playing, "ticket"))["url"].removeprefix(f"{old.webs[0].url}/api/v1")
        before = [[ok(each.get("/players/me")), each.see(finished), each.events(finished)] for each in people]

    with Cluster(tmp_path, database, redis.url, webs=1, workers=0) as new, connect(new.webs[0].url) as http:
        for person in (*people, *others):
            person.http = http
        after = [[ok(each.get("/players/me")), each.see(finished), each.events(finished)] for each in people]
        assert cut_to(after, before) == before
        assert [match["you"]["outcome"] == "won" for _, match, _ in after] == [
            seat % 2 == finished["winner"] for seat in range(4)
        ]
        with http.stream("GET", ticket) as response:
            assert response.status_code == 200
        new.manage("verify")
        assert play_on(others, playing)["end_reason"] == "won"
        new.manage("verify", "--rebuild")


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this is no git checkout")
def test_a_worker_that_starts_first_after_an_upgrade_runs_no_clock_out(tmp_path, postgres, redis):
    database = postgres.new_database()
    old = Cluster(tmp_path, database, redis.url, webs=1, workers=0, root=checkout(tmp_path / "old"))
    with old, httpx.Client(base_url=f"{old.webs[0].url}/api/v1", trust_env=False) as http:
        (ana, _), clocked = seat_people(http, 2, turn_seconds=5)
        # The worker's move at this table shows that it has also dealt with the one above.
        unclocked = on_computers_turn(ana, bots=[{"level": "beginner"}])
    with psycopg.connect(database, autocommit=True) as connection:

        def value(column, match):
            query = f"SELECT {column} FROM games_match WHERE id = %s"
            return connection.execute(query, [match["id"]]).fetchone()[0]

        until(lambda: value("due_at < now()", clocked))
        with Cluster(tmp_path, database, redis.url, webs=0):
            until(lambda: value("seq", unclocked) > unclocked["seq"])
            time.sleep(2)
            assert value("seq", clocked) == clocked["seq"]
            with (
                Cluster(tmp_path, database, redis.url, webs=1, workers=0) as new,
                connect(new.webs[0].url) as ana.http,
            ):
                assert (
                    ana.update(clocked, after=clocked["seq"], wait=30)["events"][0]["type"] == "clock_reset"
                )


def test_archives_come_through_a_backup_and_an_import(tmp_path, postgres, redis):
    embedded, answers = EmbeddedServer(tmp_path), load(RELEASES[-1], "answers.json")
    embedded.data_dir.mkdir()
    with closing(sqlite3.connect(embedded.data_dir / "septica.sqlite3")) as database:
        database.executescript((RELEASES[-1] / "database.sql").read_text(encoding="utf-8"))
        assert database.execute("SELECT count(*) FROM games_archive").fetchone() == (2,)
    embedded.manage("migrate")
    embedded.manage("backup", tmp_path / "backup")
    cluster = Cluster(tmp_path, postgres.new_database(), redis.url, webs=1, workers=0)
    cluster.manage("migrate")
    cluster.manage("shell", "-c", "from games.matches.services import uptime; uptime.beat()")
    cluster.manage("import_sqlite", tmp_path / "backup")
    with cluster, connect(cluster.webs[0].url) as http:
        ana = with_token(http, {**answers["me"], "token": answers["token"]})
        for stored in (each for each in answers["matches"] if each["match"]["status"] == "finished"):
            assert (
                cut_to({"match": ana.see(stored["match"]), "events": ana.events(stored["match"])}, stored)
                == stored
            )
        cluster.manage("verify")
