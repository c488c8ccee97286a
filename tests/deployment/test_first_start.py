"""With nothing compiled yet, the server serves at once, and only the expert's turns wait."""

import time

import psutil

from games.server.checks import LATE_AFTER
from tests.faults import strikes
from tests.faults.looking import on_computers_turn, parts_at_fault
from tests.support.client import Person, connect, ok
from tests.support.processes import metric, until
from tests.support.servers import EmbeddedServer


def warming_up(person, match):
    return ok(person.get(f"/matches/{match['id']}/presence"))["expert_warming_up"]


def test_the_embedded_server_plays_while_it_compiles(tmp_path):
    with EmbeddedServer(tmp_path, NUMBA_CACHE_DIR=tmp_path / "empty") as server, connect(server.url) as http:
        assert http.get(server.url).status_code == 200
        ana = Person(http)
        against_expert = on_computers_turn(ana, bots=[{"level": "expert"}])
        for level in ("beginner", "medium"):
            match = on_computers_turn(ana, bots=[{"level": level}])
            assert ana.update(match, after=match["seq"], wait=30)["events"]
            assert not warming_up(ana, match)
        assert warming_up(ana, against_expert)
        until(lambda: "has warmed up" in server.log, 240, "the expert's compilation")
        assert ana.update(against_expert, after=against_expert["seq"], wait=30)["events"]
        assert not warming_up(ana, against_expert)


def test_a_worker_that_compiles_raises_no_alarm_and_leaves_no_child(cluster, tmp_path):
    with cluster(webs=1, NUMBA_CACHE_DIR=tmp_path / "empty") as running, connect(running.webs[0].url) as http:
        ana, worker = Person(http), running.workers[0]
        (compiler,) = until(psutil.Process(worker.pid).children)
        # However fast the machine is, the compilation must last until a late turn would be reported.
        with strikes.frozen_ids([compiler.pid]):
            match = on_computers_turn(ana, bots=[{"level": "expert"}])
            assert ana.finish(ana.create(bots=[{}], target=1))["status"] == "finished"
            time.sleep(LATE_AFTER.seconds + 1)
            assert ana.see(match)["seq"] == match["seq"]
            assert warming_up(ana, match)
            assert parts_at_fault(running.webs[0].url) == set()
            assert metric(running.sweeper.metrics_url, "septica_longest_overdue_seconds") == 0
        assert worker.stop() == 0
        until(lambda: not compiler.is_running() or compiler.status() == psutil.STATUS_ZOMBIE)
