"""The server on a Redis and a PostgreSQL that someone else has set up, as managed services are."""

import re
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import psycopg
import pytest
from redis import Redis as RedisClient

from tests.conftest import or_skip
from tests.faults.looking import health, parts_at_fault
from tests.support.client import Person, at_once, connect, ok, stream
from tests.support.failover import ReplicatedRedis
from tests.support.processes import ROOT, clean_env, free_port, septica, until
from tests.support.servers import SECRET_KEY, Cluster
from tests.support.stores import Redis


def cluster_mode():
    return ["--cluster-enabled", "yes", "--cluster-port", free_port()]


@pytest.mark.parametrize(("command", "database"), [("web", 0), ("worker", 0), ("sweep", 3)])
def test_redis_in_cluster_mode_is_refused_at_the_start(tmp_path, postgres, command, database):
    with or_skip(), Redis(tmp_path, *cluster_mode()) as redis:
        url = f"{redis.url.removesuffix('0')}{database}"
        env = clean_env(DATABASE_URL=postgres.url(), REDIS_URL=url, SEPTICA_SECRET_KEY=SECRET_KEY)
        port = ["--port", 0] if command == "web" else []
        done = septica(command, *port, env=env, check=False, timeout=30)
    assert done.returncode == 1
    assert "REDIS_URL leads to a Redis in cluster mode" in done.stderr


def test_the_health_check_names_what_is_wrong_with_redis(cluster, redis):
    with cluster(webs=1) as running, RedisClient.from_url(redis.url) as client:
        url = running.webs[0].url

        def says(words):
            until(lambda: words in health(url).text, what=f"/healthz saying {words!r}")

        for rule, words in (("resetchannels", ": PUBLISH, SUBSCRIBE."), ("-@scripting", ": EVAL.")):
            client.execute_command("ACL", "SETUSER", "default", rule)
            says(words)
            assert parts_at_fault(url) == {"redis"}
            client.execute_command("ACL", "SETUSER", "default", "allchannels", "+@all")
            says('"ok"')
        redis.stop()
        redis.command += cluster_mode()
        redis.start()
        says("Redis runs in cluster mode")


def test_the_rights_that_the_manual_lists_are_enough(tmp_path, postgres, redis):
    rule = re.search(r"ACL SETUSER.*?(?=```)", (ROOT / "docs/stores.md").read_text(), re.DOTALL)[0]
    url = redis.url.replace("//", "//septica:PASSWORD@")
    with RedisClient.from_url(redis.url) as admin:
        admin.execute_command(*rule.split())
        with (
            Cluster(tmp_path, postgres.new_database(), url) as running,
            connect(running.webs[0].url) as http,
            connect(running.webs[1].url) as elsewhere,
        ):
            ana = Person(http)
            match = ana.create(bots=[{"level": "beginner"}], target=1, visibility="public")
            with stream(elsewhere, f"/matches/{match['id']}/stream") as updates:
                assert ok(elsewhere.get(f"/matches/{match['id']}/presence"))["online"] == [True, True]
                assert ok(elsewhere.get("/lobby?online=true&rules=any"))["results"]
                ana.finish(match)
                assert list(updates)[-1]["match"]["status"] == "finished"
            until(lambda: not parts_at_fault(running.webs[0].url))
            assert [process.stop() for process in running.processes] == [0] * 4
        # redis-py tells Redis its own version, and carries on if that is refused.
        refusals = {(entry["reason"], entry["object"]) for entry in admin.acl_log(100)}
        assert refusals <= {("command", "client|setinfo")}


def test_every_connection_follows_a_redis_failover_behind_one_address(tmp_path, postgres):
    with (
        or_skip(),
        ReplicatedRedis(tmp_path) as redis,
        Cluster(tmp_path, postgres.new_database(), redis.url) as running,
        connect(running.webs[0].url) as http,
    ):
        ana = Person(http)
        ana.finish(ana.create(bots=[{"level": "beginner"}], target=1))
        until(lambda: not any(parts_at_fault(web.url) for web in running.webs))
        redis.fail_over()
        with RedisClient.from_url(redis.primary.url) as primary:

            def has_moved():
                faults = [parts_at_fault(web.url) for web in running.webs]
                return not any(faults) and primary.pubsub_numsub("septica:changes:all")[0][1] == 2

            until(has_moved, what="both web processes using the new primary")
            primary.config_resetstat()
            ana.finish(ana.create(bots=[{"level": "beginner"}], target=1))
            used = primary.info("commandstats")
            assert {"cmdstat_lpush", "cmdstat_brpop"} <= used.keys()


def test_quick_matches_meet_whatever_the_default_isolation_level(cluster, postgres):
    database = postgres.new_database()
    with psycopg.connect(database, autocommit=True) as connection:
        name = connection.info.dbname
        connection.execute(f"ALTER DATABASE {name} SET default_transaction_isolation = 'repeatable read'")
    with cluster(database, webs=1, workers=0) as running, connect(running.webs[0].url) as http:
        for _ in range(10):
            calls = [partial(Person(http).post, "/quick-match", wait_seconds=60) for _ in range(2)]
            first, second = map(ok, at_once(calls))
            assert first["id"] == second["id"]


def test_another_isolation_level_in_the_url_is_refused():
    url = "postgresql://127.0.0.1/septica?isolation_level=4"
    done = septica("check", env=clean_env(DATABASE_URL=url, SEPTICA_SECRET_KEY=SECRET_KEY), check=False)
    assert "the server needs READ COMMITTED" in done.stderr


def test_prune_does_not_deadlock_with_the_packing_of_a_match(cluster, postgres):
    deployment = cluster(webs=1, workers=0, SEPTICA_ARCHIVE_AFTER_SECONDS=1)
    with (
        deployment as running,
        connect(running.webs[0].url) as http,
        psycopg.connect(running.env["DATABASE_URL"], autocommit=True) as database,
        psycopg.connect(running.env["DATABASE_URL"]) as blocker,
        ThreadPoolExecutor() as pool,
    ):

        def value(query):
            return database.execute(query).fetchone()[0]

        waiting = "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
        # This holds the sweeper after it has locked the match, and before it has deleted the events.
        blocker.execute("LOCK TABLE games_archive IN SHARE MODE")
        ana = Person(http)
        ok(ana.command(ana.create(), "leave"))
        until(lambda: value(waiting) == 1, what="the sweeper beginning to pack")
        pruning = pool.submit(running.manage, "prune", "--days", 0)
        until(lambda: value(waiting) == 2, what="prune reaching the match")
        blocker.commit()
        assert "abandoned matches: 1" in pruning.result().stdout
        assert value("SELECT count(*) FROM games_match") == 0
    assert "deadlock" not in running.log
    assert "deadlock detected" not in postgres.log
