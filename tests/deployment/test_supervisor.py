"""What `web --processes` does about a child that hangs, a lost folder of metrics, and a CPU quota."""

import os
import shutil

import pytest

from septica_server.runtime.cpu_count import usable_cpus
from tests.faults import strikes
from tests.support.client import connect, on_turn, seat_people
from tests.support.processes import children_of, metric, until


def test_a_child_that_hangs_is_replaced_and_the_other_is_not(cluster):
    with cluster(webs=1, workers=0, processes=2) as running:
        (web,) = running.webs
        stuck, healthy = children_of(web)
        with strikes.frozen_ids([stuck.pid]):
            (new,) = until(lambda: set(children_of(web)) - {stuck, healthy}, 30, "a new child")
        assert set(children_of(web)) == {healthy, new}
        assert "has been stuck" in web.log
        with strikes.frozen_ids([healthy.pid]), connect(web.url) as http:
            assert http.get("/lobby").status_code == 200


def test_children_start_and_count_again_after_the_folder_of_metrics_is_removed(cluster, tmp_path):
    temporary = tmp_path / "temporary"
    temporary.mkdir()
    with cluster(webs=1, workers=0, processes=2, TMPDIR=temporary) as running:
        (web,) = running.webs
        old = children_of(web)
        (folder,) = temporary.glob("septica-metrics-*")
        shutil.rmtree(folder)
        old[0].kill()
        until(lambda: len(set(children_of(web)) - set(old)) == 2, 40, "two new children")
        with connect(web.url) as http:
            for _ in range(8):
                mover, match = on_turn(*seat_people(http, 2))
                mover.move(match)
        assert metric(web.metrics_url, "septica_moves_total") == 8
        assert "Traceback" not in web.log


@pytest.mark.parametrize(
    ("groups", "files", "expected"),
    [
        pytest.param("0::/", {"cpu.max": "200000 100000"}, 2, id="a container"),
        pytest.param("0::/", {"cpu.max": "250000 100000"}, 3, id="a fraction"),
        pytest.param("0::/", {"cpu.max": "10000 100000"}, 1, id="under one CPU"),
        pytest.param("0::/", {"cpu.max": "max 100000"}, 64, id="no quota"),
        pytest.param("0::/", {"cpu.max": "9900000 100000"}, 64, id="more than the host has"),
        pytest.param(
            "0::/a.slice/b.service",
            {"a.slice/cpu.max": "400000 100000", "a.slice/b.service/cpu.max": "max 100000"},
            4,
            id="a quota further up",
        ),
        pytest.param(
            "5:memory:/docker/1\n4:cpu,cpuacct:/docker/1",
            {"cpu/cpu.cfs_quota_us": "200000", "cpu/cpu.cfs_period_us": "100000"},
            2,
            id="cgroup v1",
        ),
        pytest.param(
            "1:cpu:/",
            {"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"},
            64,
            id="cgroup v1 without a quota",
        ),
        pytest.param("", {}, 64, id="no control groups"),
    ],
)
def test_auto_keeps_to_the_cpu_quota_on_a_host_of_64_cores(tmp_path, monkeypatch, groups, files, expected):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(64)), raising=False)
    contents = {"proc/self/cgroup": groups} | {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in contents.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text and f"{text}\n")
    assert usable_cpus(tmp_path) == expected
