"""With a stopped clock, and the heartbeat by hand. tests/faults/test_downtime.py has real processes."""

from django.core.management import call_command

from games.matches.services import uptime
from tests.support.client import seat_people


def stay_up(wait, seconds):
    for _ in range(seconds):
        wait(1, work=False, heartbeat=False)
        uptime.beat()
        wait(0, heartbeat=False)


def last_event(person, match):
    event = person.events(match)[-1]
    return event.get("by", event["type"])


def test_a_clock_that_ran_out_while_the_server_was_down_begins_again(http, wait):
    uptime.beat()
    (ana, _), match = seat_people(http, 2, turn_seconds=10)
    stay_up(wait, 4)
    wait(25, heartbeat=False)
    assert last_event(ana, match) == "game_started"
    stay_up(wait, 1)
    assert last_event(ana, match) == "clock_reset"
    assert ana.see(match)["turn"]["deadline"] == "2030-01-01T00:00:40.000Z"
    stay_up(wait, 9)
    assert last_event(ana, match) == "clock_reset"
    stay_up(wait, 1)
    assert last_event(ana, match) == "timeout"
    call_command("verify")


def test_a_long_outage_abandons_no_match_in_play(http, wait):
    uptime.beat()
    (ana, _), match = seat_people(http, 2, turn_seconds=None)
    wait(8 * 24 * 3600, heartbeat=False)
    stay_up(wait, 2)
    assert ana.see(match)["status"] == "playing"
