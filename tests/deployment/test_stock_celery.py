"""Celery's own commands, and Flower, work on this server."""

import subprocess
import sys

import httpx
import pytest
from redis import Redis

from bots import queues
from tests.faults import strikes
from tests.faults.looking import on_computers_turn, parts_at_fault
from tests.support.client import Person, connect
from tests.support.processes import ROOT, Process, free_port, until

CELERY = [sys.executable, "-m", "celery", "-A", "septica_server"]


def celery(running, *arguments):
    done = subprocess.run(
        [*CELERY, *arguments], env=running.env, cwd=ROOT, capture_output=True, text=True, timeout=60
    )
    return done.stdout + done.stderr


def check_tools_see_one_worker(running, tmp_path):
    until(lambda: "1 node online" in celery(running, "inspect", "ping"), 60, "an answer to a ping")
    port = free_port()
    command = [*CELERY, "flower", "--address=127.0.0.1", f"--port={port}"]
    with Process(command, tmp_path / "flower.log", "", env=running.env, cwd=ROOT):

        def online():
            try:
                workers = httpx.get(f"http://127.0.0.1:{port}/workers?json=1", trust_env=False).json()["data"]
            except httpx.TransportError:
                return []
            return [worker for worker in workers if worker["status"]]

        assert len(until(online, 60, "Flower listing a worker")) == 1


@pytest.mark.parametrize("pool", ["solo", "prefork"])
def test_a_stock_worker_plays_is_healthy_and_outlives_a_read_only_redis(cluster, redis, tmp_path, pool):
    with cluster(webs=1, workers=0) as running, connect(running.webs[0].url) as http:
        url, ana = running.webs[0].url, Person(http)
        until(lambda: parts_at_fault(url) == {"worker"})
        command = [*CELERY, "worker", "--pool", pool, "--concurrency", 2]
        with Process(command, tmp_path / "celery.log", "has warmed up", env=running.env, cwd=ROOT) as worker:
            assert ana.finish(ana.create(bots=[{"level": "expert"}], target=1))["status"] == "finished"
            until(lambda: not parts_at_fault(url), what="/healthz saying ok")
            with strikes.read_only_redis(redis):
                assert ana.finish(ana.create(bots=[{}], target=1))["status"] == "finished"
            check_tools_see_one_worker(running, tmp_path)
            assert worker.stop() == 0


def test_the_tools_work_with_septica_worker_and_purge_loses_no_turn(cluster, redis, tmp_path):
    with cluster(webs=1) as running, connect(running.webs[0].url) as http, Redis.from_url(redis.url) as lists:
        check_tools_see_one_worker(running, tmp_path)
        ana = Person(http)
        with strikes.ended(running.workers[0]), strikes.frozen(running.sweeper):
            matches = [on_computers_turn(ana, bots=[{}]) for _ in range(3)]
            waiting = lists.llen(queues.QUICK)
            assert waiting >= 3
            assert f"Purged {waiting} messages" in celery(running, "purge", "--force")
            assert lists.llen(queues.QUICK) == 0
        for match in matches:
            assert ana.update(match, after=match["seq"], wait=30)["events"]
