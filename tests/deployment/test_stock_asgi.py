"""The ASGI application works under the servers and with the commands that the docs give."""

import re
import shlex
import socket
import sys
from contextlib import contextmanager

import pytest

from tests.support.client import Person, connect, ok, seat_people
from tests.support.processes import ROOT, Process, free_port, until

SETTINGS_THAT_COUNT_SIGNALS = """
from django.core import signals
from septica_server.settings import *

signals.request_started.connect(lambda scope, **_: print("started", scope["path"], flush=True), weak=False)
signals.request_finished.connect(lambda **_: print("finished", flush=True), weak=False)
"""


def documented_command(name):
    (line,) = re.findall(
        rf"^{name} .*asgi:application.*$", (ROOT / "docs/stock-tools.md").read_text(), re.MULTILINE
    )
    return line


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def serving(name, running, tmp_path, **env):
    port = free_port()
    command = [sys.executable, "-m", *shlex.split(documented_command(name).replace("8000", str(port)))]
    server = Process(command, tmp_path / f"{name}.log", "", env=running.env | env, cwd=ROOT)
    with server, connect(f"http://127.0.0.1:{port}") as http:
        until(lambda: is_listening(port), 60, f"the start of {name}")
        yield server, http


@pytest.mark.parametrize("name", ["uvicorn", "daphne"])
def test_streams_work_clocks_run_out_and_an_open_stream_does_not_block_the_stop(cluster, tmp_path, name):
    with cluster(webs=0) as running, serving(name, running, tmp_path) as (server, http):
        ana = Person(http)
        assert ana.finish(ana.create(bots=[{}], target=1))["status"] == "finished"
        people, match = seat_people(http, 2, turn_seconds=5)
        with people[0].stream(match, after=match["seq"]) as updates:
            assert next(updates)["events"] == []
            assert next(updates)["events"][0]["by"] == "timeout"
            # This raises if the server has not ended by then.
            server.stop(seconds=5)


def test_djangos_request_signals_are_sent_also_for_a_stream(cluster, tmp_path):
    (tmp_path / "counting.py").write_text(SETTINGS_THAT_COUNT_SIGNALS)
    env = {"DJANGO_SETTINGS_MODULE": "counting", "PYTHONPATH": str(tmp_path)}
    with (
        cluster(webs=0, workers=0) as running,
        serving("uvicorn", running, tmp_path, **env) as (server, http),
    ):
        ana = Person(http)
        match = ana.create()
        with ana.stream(match) as updates:
            next(updates)
        ok(ana.get("/players/me"))
        paths = ["players", "matches", f"matches/{match['id']}/stream", "players/me"]
        expected = [line for path in paths for line in (f"started /api/v1/{path}", "finished")]
        until(lambda: re.findall(r"^(?:started|finished).*$", server.log, re.MULTILINE) == expected)
