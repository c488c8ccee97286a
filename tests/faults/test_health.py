"""/healthz tells the truth, and so does the own health check of a worker and of the sweeper."""

import resource
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import psycopg
import pytest

from tests.faults import strikes
from tests.faults.crowd import BEGINNER, Crowd
from tests.faults.looking import health, own_health, parts_at_fault
from tests.support.client import Person, connect, ok, refused
from tests.support.processes import metric, until
from tests.support.servers import EmbeddedServer


@pytest.fixture
def crowd(running):
    with Crowd([running.url], [BEGINNER] * 4, pace=0.2) as crowd:
        yield crowd


def recovers(running, crowd):
    crowd.go_on(3)
    until(lambda: not parts_at_fault(running.url), what="/healthz saying ok")
    for process in (running.worker, running.sweeper):
        until(lambda process=process: own_health(process).status_code == 200)
    until(lambda: metric(running.webs[0].metrics_url, "septica_healthy") == 5)


def test_a_read_only_postgresql_is_503_for_writes_and_for_health(running, crowd, postgres, ana):
    crowd.go_on()
    with strikes.read_only_postgresql(postgres):
        until(lambda: "read-only" in health(running.url).text, what="/healthz saying read-only")
        refused(health(running.url), 503, "unavailable")
        refused(ana.post("/matches"), 503, "unavailable")
        ok(ana.get("/matches"))
    recovers(running, crowd)


def test_a_stuck_worker_and_sweeper_fail_their_own_checks_and_are_named(running, crowd, postgres):
    crowd.go_on()
    stuck = (running.worker, running.sweeper)
    with strikes.frozen_ids(backends_of(stuck, postgres)):
        for process in stuck:
            until(lambda process=process: own_health(process).status_code == 503, 60)
        assert own_health(running.worker).text == "The worker is making no progress.\n"
        assert metric(running.worker.metrics_url, "septica_since_progress_seconds") > 10
        until(lambda: parts_at_fault(running.url) == {"worker", "sweeper", "turns"})
    recovers(running, crowd)


def backends_of(processes, postgres):
    ports = [
        link.laddr.port for process in processes for link in psutil.Process(process.pid).net_connections()
    ]
    with psycopg.connect(postgres.url()) as database:
        return [
            pid
            for (pid,) in database.execute(
                "SELECT pid FROM pg_stat_activity WHERE client_port = ANY(%s)", [ports]
            )
        ]


def test_without_a_sweeper_an_idle_worker_still_ends_a_wait(running, ana):
    with strikes.frozen(running.sweeper):
        match = ok(ana.post("/quick-match", players=3, wait_seconds=1))
        until(lambda: ana.see(match)["status"] == "playing", 60)


@pytest.fixture(scope="module")
def embedded(tmp_path_factory):
    with EmbeddedServer(tmp_path_factory.mktemp("embedded"), SEPTICA_LOG_LEVEL="warning") as server:
        yield server


def test_with_sqlite_locked_and_every_thread_waiting_health_still_answers(embedded):
    file = embedded.data_dir / "septica.sqlite3"
    with connect(embedded.url) as http, ThreadPoolExecutor(6) as pool:
        with closing(sqlite3.connect(file, timeout=30, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            writes = [pool.submit(http.post, "/players") for _ in range(6)]
            time.sleep(0.5)
            answer = until(lambda: (seen := health(embedded.url)).status_code == 503 and seen, 8)
            # They wait for 10 s.
            assert not any(write.done() for write in writes)
            assert "locked" in refused(answer, 503, "unavailable")["detail"]
        assert [write.result().status_code for write in writes] == [201] * 6
    until(lambda: not parts_at_fault(embedded.url))


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="capping another process's files needs Linux")
def test_a_full_disk_is_503_for_writes_and_for_health_and_loses_nothing(embedded):
    with connect(embedded.url) as http, Crowd([embedded.url], [BEGINNER] * 3) as crowd:
        ana = Person(http)
        crowd.go_on(3)
        # No write past this offset succeeds, as if the disk had no more blocks to give.
        before = resource.prlimit(embedded.pid, resource.RLIMIT_FSIZE, (4096, resource.RLIM_INFINITY))
        try:
            until(lambda: "disk is full" in health(embedded.url).text, what="/healthz saying full")
            refused(ana.post("/matches"), 503, "unavailable")
        finally:
            resource.prlimit(embedded.pid, resource.RLIMIT_FSIZE, before)
        crowd.go_on(3)
        until(lambda: not parts_at_fault(embedded.url))
    embedded.manage("verify")


def test_a_second_server_on_one_data_directory_refuses_and_says_why(embedded):
    second = embedded.manage("serve", "--port", 0, check=False, timeout=60)
    assert second.returncode == 1
    assert f"another server (process {embedded.pid}) is already using {embedded.data_dir}" in second.stderr
