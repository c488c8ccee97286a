"""Time in which the server could take no move is charged to nobody."""

import signal
import time
from datetime import datetime, timedelta

import pytest

from tests.support.client import connect, seat_people
from tests.support.processes import until
from tests.support.servers import Cluster, EmbeddedServer

CLOCK = 5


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
