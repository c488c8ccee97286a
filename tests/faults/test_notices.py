"""The inbox and the webhooks on real processes."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import cycle

import httpx
import psutil
import psycopg
from standardwebhooks import Webhook

from tests.support.apps import Club, receiver
from tests.support.client import Person, connect, ok
from tests.support.processes import metric, until
from tests.support.servers import Cluster, EmbeddedServer
from tests.support.sockets import dial, head


def first_move(match):
    return {"turn": match["turn"]["number"], "move": match["you"]["legal_moves"][0]}


def test_one_loop_finishes_fifty_matches_across_two_processes(tmp_path, postgres, redis):
    database = postgres.new_database()
    with Cluster(tmp_path, database, redis.url) as running, connect(running.webs[0].url) as http:
        bot, urls = Person(http), cycle(f"{web.url}/api/v1" for web in running.webs)
        for _ in range(50):
            bot.create(bots=[{"level": "beginner"}], target=1)
        version = ""
        while True:
            inbox = ok(bot.get(f"{next(urls)}/inbox", version=version, wait=3))
            if inbox["version"] == version:
                # It waited the poll out, which only the end of all the matches excuses.
                assert inbox["turns"] == []
                if not ok(bot.get("/matches", status="playing"))["results"]:
                    break
            version = inbox["version"]
            for match in inbox["turns"]:
                ok(bot.post(f"{next(urls)}/matches/{match['id']}/moves", **first_move(match)))
        assert ok(bot.get("/players/me"))["stats"]["matches"] == 50

        web = running.webs[1]
        check_that_waiting_is_free(web, database, bot, version)
        check_that_a_wake_up_comes_before_the_next_look(web, bot, version)


def check_that_waiting_is_free(web, database, bot, version):
    def held():
        with psycopg.connect(database) as connection:
            query = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"
            return psutil.Process(web.pid).num_threads(), connection.execute(query).fetchone()[0]

    before = held()
    peers = [
        dial(web, head("GET", f"/api/v1/inbox?version={version}&wait=30", **bot.headers)) for _ in range(50)
    ]
    until(lambda: metric(web.metrics_url, "septica_open_streams") == 50)
    # The fixed threads, each with its connection, start as they are first needed.
    assert all(now <= then + 4 for now, then in zip(held(), before, strict=True))
    for peer in peers:
        peer.close()
    until(lambda: metric(web.metrics_url, "septica_open_streams") == 0)


def check_that_a_wake_up_comes_before_the_next_look(web, bot, version):
    with ThreadPoolExecutor() as pool:
        host = Person(bot.http)
        waiting = pool.submit(bot.get, f"{web.url}/api/v1/inbox", version=version, wait=30)
        until(lambda: metric(web.metrics_url, "septica_open_streams") == 1)
        host.create(invite=[{"player": bot.id}])
        assert ok(waiting.result(3))["invitations"]


def play_everything(club, members, is_over, between=lambda: None):
    """Answers each `your_turn` by following the cursor, through any outage. Gives the notices that it
    read."""
    heard, cursor, ends = [], "0", time.monotonic() + 240

    def insist(call):
        while True:
            assert time.monotonic() < ends, "the matches never ended"
            with suppress(httpx.TransportError):
                if (response := call()).status_code != 503:
                    return ok(response)
            time.sleep(0.1)

    while not is_over(heard):
        page = insist(lambda cursor=cursor: club.api.get("/app/notices", after=cursor, wait=5))
        cursor, heard = page["cursor"], heard + page["notices"]
        for notice in (notice for notice in page["notices"] if notice["type"] == "your_turn"):
            member, path = members[notice["external_id"]], f"/matches/{notice['match_id']}"
            match = insist(lambda member=member, path=path: member.get(path))
            insist(
                lambda member=member, path=path, match=match: member.post(
                    f"{path}/moves", **first_move(match)
                )
            )
            between()
    return heard


def ended(count):
    return lambda heard: sum(notice["type"] == "match_ended" for notice in heard) == count


def test_every_notice_arrives_whatever_is_killed(tmp_path, postgres, redis):
    with (
        receiver() as hook,
        Cluster(tmp_path, postgres.new_database(), redis.url, webs=1) as running,
        connect(running.webs[0].url) as http,
        ThreadPoolExecutor() as pool,
    ):
        club = Club.on(running, http, "--webhook", hook.url)
        members = {name: club.member(name) for name in "ab"}
        for number in range(20):
            club.seat("a", "b" if number % 4 == 0 else None, target=1, turn_seconds=None)
        restarts, moves = [], iter(range(10_000))
        victims = {40: running.webs[0], 90: running.workers[0], 140: redis, 190: running.sweeper}

        def refuse_a_few():
            hook.status = 500
            try:
                until(lambda: sum(call.status == 500 for call in list(hook.got)) >= 3, 60)
            finally:
                hook.status = 200

        def strike():
            number = next(moves)
            if number == 20:
                pool.submit(refuse_a_few)
            if victim := victims.get(number):
                victim.kill()
                restarts.append(pool.submit(victim.start))

        heard = play_everything(club, members, ended(20), strike)
        assert len([restart.result() for restart in restarts]) == 4
        assert heard == club.notices()

        def delivered():
            return {json.loads(call.body)["id"] for call in list(hook.got) if call.status == 200}

        until(lambda: delivered() == {notice["id"] for notice in heard}, 120)
        verified = [Webhook(club.secret).verify(call.body, dict(call.headers)) for call in hook.got]
        assert all(notice in heard for notice in verified)
        assert 500 in {call.status for call in hook.got}
        until(lambda: metric(running.sweeper.metrics_url, "septica_outbox_depth") == 0, 60)


def test_a_receiver_that_hangs_holds_up_only_itself(tmp_path):
    with (
        receiver() as stuck,
        receiver() as hook,
        EmbeddedServer(tmp_path) as server,
        connect(server.url) as http,
    ):
        stuck.status = None
        slow, club = (Club.on(server, http, "--webhook", each.url) for each in (stuck, hook))
        members = {"a": club.member("a")}
        slow.member("a")
        # At 10 s for each eight of these, their calls take longer than this test waits.
        for _ in range(45):
            slow.seat("a", None)
        until(lambda: len(stuck.got) >= 8)
        club.seat("a", None, target=1)
        heard = play_everything(club, members, ended(1))
        until(lambda: len(hook.got) >= len(heard))
        assert len(stuck.got) < 45
