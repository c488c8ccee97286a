"""`web --processes`, the core that each holds, and what a worker loads."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from random import Random

import psutil
import pytest

from septica_server.runtime.cores import better_core
from tests.support.client import Person, connect, seat_people
from tests.support.following import Follower
from tests.support.processes import children_of, is_gone, metric, septica, until


def test_play_goes_on_when_one_dies_and_the_metrics_add_up(cluster):
    with (
        cluster(webs=1, processes=2) as running,
        connect(running.webs[0].url) as http,
        ThreadPoolExecutor(12) as pool,
    ):
        (web,) = running.webs
        first, second = children_of(web)

        def play(tables, strike=lambda: None):
            seated = [seat_people(http, 2, target=1, turn_seconds=None) for _ in range(tables)]
            followers = [
                Follower(each, match, [web.url], Random(1), 0.2)
                for people, match in seated
                for each in people
            ]
            futures = [pool.submit(follower.run) for follower in followers]
            until(lambda: sum(len(follower.acknowledged) for follower in followers) > 20, 90)
            strike()
            for future in futures:
                future.result()
            return followers

        moves = sum(len(follower.acknowledged) for follower in play(6))
        assert metric(web.metrics_url, "septica_moves_total") == moves
        one, other = (os.sched_getaffinity(child.pid) for child in (first, second))
        assert len(one) == len(other) == 1
        assert one != other or len(os.sched_getaffinity(0)) != 2

        followers = play(6, first.kill)
        until(lambda: len(set(children_of(web)) - {first}) == 2, 60)
        with connect(web.url) as fresh:
            for follower in followers:
                follower.person.http = fresh
                follower.check()
        # The one that died may have stored a move at each table without counting it.
        moves += sum(len(follower.acknowledged) for follower in followers)
        assert moves - 6 <= metric(web.metrics_url, "septica_moves_total") <= moves
        until(lambda: metric(web.metrics_url, "septica_open_streams") == 0)

        children = children_of(web)
        assert web.stop() == 0
        assert all(map(is_gone, children))
        children = children_of(web.start())
        web.stop(signal.SIGKILL)
        until(lambda: all(map(is_gone, children)))


def test_a_wrong_count_is_refused():
    assert "must be auto, or a number" in septica("web", "--processes", "0", check=False).stderr


@pytest.mark.parametrize(
    ("busy", "own", "chosen"),
    [
        ({0: 0.75, 1: 0}, 0.7, 0),
        ({0: 0.75, 1: 0.1}, 0.25, 1),
        ({0: 0.75, 1: 0.6}, 0.25, 0),
        ({1: 0.2}, 0, 1),
        ({}, 0.25, 0),
    ],
)
def test_a_process_leaves_its_core_only_for_one_that_is_freer_of_other_work(busy, own, chosen):
    assert better_core(0, busy, own) == chosen


@pytest.mark.parametrize(
    ("busy", "own", "chosen"),
    [
        pytest.param({0: 0.9, 1: 0.4}, 0.45, 1, id="two share a core"),
        pytest.param({0: 1.0, 1: 0.45}, 0.9, 0, id="full of its own work"),
        pytest.param({0: 1.0, 1: 0.9}, 0.5, 0, id="a full machine"),
    ],
)
def test_it_leaves_a_full_core_only_if_it_shares_that_and_another_has_room(busy, own, chosen):
    assert better_core(0, busy, own) == chosen


def test_only_a_worker_loads_the_expert_and_only_once_it_is_needed(cluster):
    def has_expert(process):
        return any("llvmlite" in each.path for each in psutil.Process(process.pid).memory_maps())

    with cluster(webs=1) as running, connect(running.webs[0].url) as http:
        ana = Person(http)
        for level, loaded in (("medium", False), ("expert", True)):
            ana.finish(ana.create(bots=[{"level": level}], target=1))
            assert list(map(has_expert, running.processes)) == [False, loaded, False]
