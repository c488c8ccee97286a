"""Time in which the server could take no move is charged to nobody."""

import signal
import sys
import time
from datetime import datetime, timedelta

import pytest

from tests.support.client import connect, ok, seat_people
from tests.support.processes import ROOT, until
from tests.support.servers import Cluster, EmbeddedServer

CLOCK = 5
AHEAD = """
import sys, time, time_machine
sys.path.insert(0, sys.argv.pop(1))
time_machine.travel(time.time() + int(sys.argv.pop(1))).start()
from septica_server.cli import main
main()
"""


def after_the_deal(person, match):
    """The events since, once the clock has run out at last."""

    def timed_out():
        response = person.get(f"/matches/{match['id']}/events", after=match["seq"])
        events = response.json().get("events", [])
        return any(event["type"] == "move_made" for event in events) and events

    return until(timed_out, 60)


def check_outage(http, go_down, come_back):
    (ana, _), match = seat_people(http, 2, turn_seconds=CLOCK)
    go_down()
    time.sleep(CLOCK + 1)
    come_back()
    events = after_the_deal(ana, match)
    reset, move = events[0], next(event for event in events if event["type"] == "move_made")
    assert (reset["type"], reset["seat"], move["by"]) == ("clock_reset", match["turn"]["seat"], "timeout")
    assert datetime.fromisoformat(move["at"]) - datetime.fromisoformat(reset["at"]) >= timedelta(
        seconds=CLOCK
    )


@pytest.mark.parametrize("fault", ["killed", "stopped"])
def test_an_embedded_server(tmp_path, fault):
    with EmbeddedServer(tmp_path) as server, connect(server.url) as http:
        if fault == "killed":
            check_outage(http, server.kill, server.start)
        else:
            send = server.child.send_signal
            check_outage(http, lambda: send(signal.SIGSTOP), lambda: send(signal.SIGCONT))
        server.manage("verify")


def test_scaled_out(tmp_path, postgres, redis):
    with (
        Cluster(tmp_path, postgres.new_database(), redis.url) as running,
        connect(running.webs[0].url) as http,
    ):
        check_outage(http, lambda: postgres.stop(signal.SIGQUIT), postgres.start)

        (ana, _), match = seat_people(http, 2, turn_seconds=CLOCK)
        running.webs[1].kill()
        assert after_the_deal(ana, match)[0]["type"] == "move_made"

        # The worker and the sweeper live on, and must not play for someone who cannot reach the table.
        check_outage(http, running.webs[0].kill, running.webs[0].start)
        running.manage("verify")


def test_the_minute_before_a_forfeit_is_not_used_while_the_server_is_down(tmp_path):
    """The server is killed with the countdown running, and comes back with its clock two minutes ahead."""
    with EmbeddedServer(tmp_path) as server, connect(server.url) as http:
        (ana, bogdan), match = seat_people(http, 2, turn_seconds=None, absence="forfeit")
        first = ok(bogdan.command(match, "leave"))["seats"][1]["forfeits_at"]
        server.kill()

    with (
        EmbeddedServer(tmp_path, [sys.executable, "-c", AHEAD, ROOT, 120]) as server,
        connect(server.url) as http,
    ):
        ana.http = http
        (reset,) = until(
            lambda: [event for event in ana.events(match) if event["type"] == "deadline_reset"], 30
        )
        seen = ana.see(match)
        assert (seen["status"], seen["seats"][1]["forfeits_at"]) == ("playing", reset["until"])
        assert datetime.fromisoformat(reset["at"]) > datetime.fromisoformat(first)
        assert datetime.fromisoformat(reset["until"]) - datetime.fromisoformat(reset["at"]) == timedelta(
            seconds=60
        )
        server.manage("verify")
