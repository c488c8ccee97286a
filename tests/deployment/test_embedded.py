import json
import re
import signal
import socket
import sqlite3
import stat
from contextlib import ExitStack, closing

import psutil
import pytest

from tests.support.client import Person, connect, ok, on_turn, seat_people
from tests.support.processes import clean_env, free_port, metric, septica, until
from tests.support.servers import EmbeddedServer
from tests.support.sockets import open_stream, read_until


def test_after_sigkill_nothing_is_lost_and_the_computer_moves(tmp_path):
    with EmbeddedServer(tmp_path) as server, connect(server.url) as http:
        ana, played = Person(http), []
        match = ana.create(players=6, bots=[{"level": "expert"}] * 5)
        ticket, key = ok(ana.command(match, "ticket"))["url"], server.data_dir / "secret_key"
        assert stat.S_IMODE(key.stat().st_mode) == 0o600
        for _ in range(10):
            match = ana.await_turn(match)
            played.append((match["turn"]["number"], match["you"]["legal_moves"][0]))
            match = ana.move(match)
            server.kill()
            with closing(sqlite3.connect(server.data_dir / "septica.sqlite3")) as database:
                duty, seq = database.execute("SELECT duty, seq FROM games_match").fetchone()
            server.start()
            if duty == "bot":
                break
        assert ana.update(match, after=seq, wait=5)["events"][0]["by"] == "bot"
        own = [event for event in ana.events(match) if event.get("by") == "player"]
        assert [(event["turn"], event["move"]) for event in own] == played
        assert http.head(ticket).status_code == 200
        server.manage("verify")


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_ends_the_server_cleanly_with_streams_open(tmp_path, how):
    with EmbeddedServer(tmp_path) as server, connect(server.url) as http:
        ana = Person(http)
        with ana.stream(ana.create()) as updates:
            next(updates)
            assert server.stop(how, seconds=5) == 0
            assert list(updates) == []
    assert not re.search('Traceback|"level":"(error|warning)"', server.log)


def test_waiting_streams_hold_no_thread_and_no_connection(tmp_path):
    port = free_port()
    settings = {"SEPTICA_RATE_LIMITS": "off", "SEPTICA_METRICS": port, "SEPTICA_THREADS": 1}
    with EmbeddedServer(tmp_path, **settings) as server, connect(server.url) as http, ExitStack() as peers:
        people, match = seat_people(http, 2)
        streams = [peers.enter_context(open_stream(server, people[0], match)) for _ in range(300)]
        until(lambda: metric(f"http://127.0.0.1:{port}", "septica_open_streams") == 300)
        process = psutil.Process(server.pid)

        def connections():
            # A scrape makes the health check, whose file SQLite keeps open for the next connection.
            metric(f"http://127.0.0.1:{port}", "septica_healthy")
            return sum(file.path.endswith(".sqlite3") for file in process.open_files())

        # The one thread's, the sweeper's three and the health check's.
        until(lambda: connections() >= 5)
        assert connections() == 5
        assert process.num_threads() < 15
        mover, match = on_turn(people, match)
        mover.move(match)
        for peer in streams:
            read_until(peer, b"move_made")
        peers.close()
        until(lambda: metric(f"http://127.0.0.1:{port}", "septica_open_streams") == 0)


def test_logs_are_structured_and_hold_no_secret_and_metrics_are_not_public(tmp_path):
    port = free_port()
    settings = {"SEPTICA_METRICS": port, "SEPTICA_LOG_LEVEL": "debug"}
    with EmbeddedServer(tmp_path, **settings) as server, connect(server.url) as http:
        ana = Person(http, "Anastasia")
        match = ana.finish(ana.create(bots=[{}]))
        url = ok(ana.command(match, "ticket"))["url"]
        assert http.get(url, headers={"X-Request-ID": "trace-1"}).headers["X-Request-ID"] == "trace-1"
        for path in (f"/invitations/{match['code']}", f"/{ana.token}", f"{server.url}/{ana.token}"):
            ana.get(path)
        assert http.get(f"{server.url}/metrics").status_code == 404
        moves = [event for event in ana.events(match) if event["type"] == "move_made"]
        metrics = f"http://127.0.0.1:{port}"
        assert metric(metrics, "septica_moves_total") == len(moves)
        assert metric(metrics, "septica_bot_delay_seconds_count") == sum(
            move["by"] == "bot" for move in moves
        )
        assert metric(metrics, "septica_request_seconds_count") > len(moves) / 3
    lines = [json.loads(line) for line in server.log.splitlines() if line.startswith("{")]
    (traced,) = [line for line in lines if line["request_id"] == "trace-1"]
    assert (traced["status"], traced["match"]) == (200, match["id"])
    for secret in (ana.token, url.partition("ticket=")[2], match["code"], "Anastasia"):
        assert secret not in server.log
    assert not re.search(r"\b(10|[789JQKA])[HDCS]\b", server.log)


def test_a_backup_of_a_running_server_is_restored(tmp_path):
    with EmbeddedServer(tmp_path) as server, connect(server.url) as http:
        ana = Person(http)
        match = ana.await_turn(ana.create(bots=[{}]))
        server.manage("backup", tmp_path / "copy.sqlite3")
        assert "exists" in server.manage("backup", tmp_path / "copy.sqlite3", check=False).stderr
        ana.finish(match)
        server.stop()
        server.data_dir.rename(tmp_path / "old")
        server.data_dir.mkdir()
        (tmp_path / "copy.sqlite3").rename(server.data_dir / "septica.sqlite3")
        server.start()
        assert ana.see(match) == match
        assert ana.finish(match)["status"] == "finished"


@pytest.mark.parametrize(
    ("command", "env", "cause"),
    [
        ("serve", {"SEPTICA_RATE_LIMITS": "maybe"}, "SEPTICA_RATE_LIMITS must be on or off"),
        ("serve", {"SEPTICA_LIMIT_GUESTS": "10"}, "SEPTICA_LIMIT_GUESTS must be COUNT/SECONDS"),
        ("serve", {"DATABASE_URL": "postgresql://localhost/x"}, "Set SEPTICA_SECRET_KEY"),
        ("web", {}, "Set REDIS_URL"),
        ("verify", {}, "SEPTICA_DATA_DIR"),
    ],
)
def test_a_wrong_setting_is_named(tmp_path, command, env, cause):
    done = septica(command, env=clean_env(**env), cwd=tmp_path, check=False, timeout=60)
    assert done.returncode == 1
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


def test_a_busy_port_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        done = septica("serve", "--port", busy.getsockname()[1], cwd=tmp_path, check=False, timeout=60)
    assert "Address already in use" in done.stderr
