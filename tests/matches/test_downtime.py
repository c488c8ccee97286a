"""With a stopped clock, and the heartbeat by hand. tests/faults/test_downtime.py has real processes."""

from datetime import datetime, timedelta

import pytest
from django.core.management import call_command

from games.matches.services import uptime
from tests.support.client import ok, seat_people
from tests.support.organising import check_in

DAY = 24 * 3600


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


def test_the_minute_before_a_forfeit_begins_again_after_downtime(http, wait):
    uptime.beat()
    (ana, bogdan), match = seat_people(http, 2, turn_seconds=None, absence="forfeit")
    ok(bogdan.command(match, "leave"))
    stay_up(wait, 9)
    wait(100, heartbeat=False)
    assert ana.see(match)["status"] == "playing"
    stay_up(wait, 1)
    assert (
        ana.events(match)[-1]["until"]
        == ana.see(match)["seats"][1]["forfeits_at"]
        == "2030-01-01T00:02:50.000Z"
    )
    stay_up(wait, 59)
    assert ana.see(match)["status"] == "playing"
    stay_up(wait, 1)
    assert ana.see(match)["end_reason"] == "forfeit"
    call_command("verify")


@pytest.mark.parametrize(
    ("length", "down_for", "left"),
    [(180, 500, 180), (180, 170, 180), (DAY, 2 * DAY, DAY), (DAY, DAY - 5, 3600), (DAY, 100, DAY - 100)],
)
def test_downtime_does_not_use_up_a_check_in(ana, bogdan, wait, length, down_for, left):
    uptime.beat()
    match = check_in([ana, bogdan], check_in_seconds=length)
    wait(down_for, heartbeat=False)
    back_at = uptime.beat().back_at
    for _ in range(2):
        for match_id in uptime._matches_to_reset(back_at):
            uptime.give_time_back(match_id, back_at)
    seen = ana.see(match)
    assert datetime.fromisoformat(seen["starts_at"]) - back_at == timedelta(seconds=left)
    assert seen["seq"] - match["seq"] == (left != length - down_for)
    call_command("verify")
