import pytest
from django.core.management import call_command

from games.matches.services import clocks
from tests.support.client import at_once, ok, on_turn, refused, seat_people
from tests.support.worker import play_on, run_tasks, take_tasks

DAY = 24 * 3600


def of_type(events, kind):
    return [event for event in events if event["type"] == kind]


def to_own_turn(person, other, match):
    while not (seen := person.see(match))["you"]["legal_moves"]:
        other.move(other.see(match))
    return seen


def test_the_computer_plays_one_move_when_the_deadline_passes(http, wait):
    people, match = seat_people(http, 2, turn_seconds=10)
    assert match["turn"]["deadline"] == "2030-01-01T00:00:10.000Z"
    wait(9.9)
    assert people[0].see(match)["seq"] == match["seq"]
    wait(0.1)
    assert [move["by"] for move in of_type(people[0].events(match), "move_made")] == ["timeout"]
    after = people[0].see(match)
    assert after["turn"]["deadline"] == "2030-01-01T00:00:20.000Z"
    assert [seat["bot"] for seat in after["seats"]] == [None, None]


def test_after_two_timeouts_in_a_row_the_computer_keeps_the_seat(http, wait):
    (ana, bogdan), match = seat_people(http, 2, turn_seconds=10)

    def time_out():
        to_own_turn(ana, bogdan, match)
        wait(10)
        return ana.see(match)["seats"][0]["bot"]

    assert time_out() is None
    ana.move(to_own_turn(ana, bogdan, match))
    assert time_out() is None
    assert time_out() == {"level": "medium", "style": "balanced", "name": None}
    assert ana.move(to_own_turn(ana, bogdan, match))["seats"][0]["bot"] is None
    assert [each["reason"] for each in of_type(ana.events(match), "control_changed")] == [
        "timeout",
        "returned",
    ]
    assert time_out() is None


def test_nobody_gains_time_by_reacting_or_by_coming_and_going(http, wait):
    people, match = seat_people(http, 2, turn_seconds=10)
    mover, match = on_turn(people, match)
    other = people[1 - match["you"]["seat"]]
    wait(5)
    ok(mover.command(match, "reactions", reaction="hello"))
    ok(other.command(match, "leave"))
    other.join(match)
    ok(mover.command(match, "leave"))
    assert mover.join(match)["turn"] == match["turn"]


@pytest.mark.parametrize("way_back", ["join", "move"])
def test_with_everyone_away_the_match_pauses_and_a_return_resumes_it(ana, wait, way_back):
    match = ana.create(players=4, bots=[{}] * 3, turn_seconds=5)
    run_tasks()
    wait(5)
    wait(5)
    paused = ana.see(match)
    assert (paused["status"], paused["paused"], paused["turn"]["deadline"]) == ("playing", True, None)
    wait(DAY - 1)
    assert ana.see(match) == paused
    assert getattr(ana, way_back)(paused)["paused"] is False
    assert play_on([ana], match)["status"] == "finished"
    call_command("verify")


def test_dead_matches_are_abandoned(ana, wait):
    paused, waiting = ana.create(bots=[{}], turn_seconds=5), ana.create()
    unclocked = ana.create(bots=[{}])
    run_tasks()
    wait(5)
    wait(5)

    def statuses():
        return [ana.see(match)["status"] for match in (waiting, paused, unclocked)]

    wait(DAY - 11)
    assert statuses() == ["waiting", "playing", "playing"]
    wait(11)
    assert statuses() == ["abandoned", "abandoned", "playing"]
    wait(6 * DAY)
    assert statuses() == ["abandoned"] * 3
    refused(ana.command(waiting, "start"), 409, "match_not_waiting")
    call_command("verify")


def test_a_move_that_races_its_own_timeout_is_stored_once(http, wait):
    people, match = seat_people(http, 2, turn_seconds=10)
    for _ in range(10):
        mover, seen = on_turn(people, match)
        turn, legal = seen["turn"]["number"], seen["you"]["legal_moves"]
        wait(10, work=False)
        response, timed_out = at_once(
            [
                lambda mover=mover, turn=turn, move=legal[0]: mover.command(
                    match, "moves", turn=turn, move=move
                ),
                lambda turn=turn, move=legal[-1]: clocks.computer_move(match["id"], turn, move),
            ]
        )
        assert response.status_code == (409 if timed_out else 200)
        assert mover.join(match)["turn"]["number"] == turn + 1


def test_the_computers_move_is_dropped_if_the_person_came_back_while_it_thought(http):
    people, match = seat_people(http, 2)
    mover, match = on_turn(people, match)
    ok(mover.command(match, "leave"))
    assert take_tasks() == [("septica.attend", [match["id"], 1])]
    question = clocks.run_due_action(match["id"], 1)
    mover.join(match)
    assert clocks.computer_move(match["id"], 1, question.match["you"]["legal_moves"][0]) is False
    mover.move(match)
    assert [move["by"] for move in of_type(mover.events(match), "move_made")] == ["player"]
