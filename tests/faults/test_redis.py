"""Redis fails in every way while twelve tables of experts keep the worker busy."""

import signal
import time

import pytest
from redis import Redis

from tests.faults import strikes
from tests.faults.crowd import EXPERTS, Crowd
from tests.faults.looking import parts_at_fault
from tests.support.client import seat_people
from tests.support.processes import until

FAULTS = {
    "SIGTERM": lambda redis: strikes.ended(redis, signal.SIGTERM),
    "SIGKILL": strikes.ended,
    "SIGSTOP": strikes.frozen,
    "full": strikes.full_redis,
    "read-only": strikes.read_only_redis,
}


@pytest.fixture(scope="module")
def crowd(running):
    with Crowd([running.url], [EXPERTS] * 12, pace=0) as crowd:
        yield crowd


def calls(redis, command):
    with Redis.from_url(redis.url) as client:
        return client.info("commandstats").get(f"cmdstat_{command}", {"calls": 0})["calls"]


@pytest.mark.parametrize("fault", FAULTS)
def test_every_table_goes_on_during_a_fault_and_redis_is_used_again_after_it(running, crowd, fault):
    crowd.go_on(3)
    with FAULTS[fault](running.redis):
        until(lambda: "redis" in parts_at_fault(running.url), what="/healthz naming Redis")
        crowd.go_on(5)
    taken = calls(running.redis, "brpop")
    until(lambda: calls(running.redis, "brpop") > taken + 50, 60, "the worker taking tasks from Redis")
    crowd.go_on(5)
    until(lambda: not parts_at_fault(running.url), what="/healthz saying ok")
    assert running.worker.child.poll() is None


def test_a_restart_of_a_second_leaves_no_worker_deaf(running, crowd):
    for _ in range(2):
        crowd.go_on(3)
        with strikes.ended(running.redis, signal.SIGTERM):
            time.sleep(1)
    crowd.go_on(5)


def test_while_redis_stays_down_clocks_run_out_and_hints_come(running, crowd, http, ana):
    with strikes.ended(running.redis):
        people, clocked = seat_people(http, 2, turn_seconds=10)
        match = ana.await_turn(ana.create(bots=[{}], turn_seconds=None))
        until(lambda: ana.command(match, "hint", turn=match["turn"]["number"]).status_code == 200, 60)
        until(lambda: any(event.get("by") == "timeout" for event in people[0].events(clocked)), 60)
