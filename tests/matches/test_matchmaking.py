from collections import Counter

from django.core.management import call_command

from tests.support.client import Person, at_once, ok, refused, seat_people
from tests.support.worker import play_on


def quick(person, **body):
    return ok(person.post("/quick-match", **body))


def test_two_callers_meet_and_asking_again_gives_the_same_match(ana, bogdan):
    waiting = quick(ana)
    assert (waiting["status"], waiting["target"]) == ("waiting", 2)
    assert quick(ana) == waiting
    met = quick(bogdan)
    assert (met["id"], met["status"], met["starts_at"]) == (waiting["id"], "playing", None)


def test_only_a_quick_table_of_the_same_size_is_joined(http, ana, bogdan):
    others = {ana.create(visibility="public")["id"], quick(ana, players=3)["id"]}
    assert quick(bogdan)["id"] not in others


def test_computers_fill_the_table_when_the_shortest_wait_runs_out(ana, bogdan, wait):
    match = quick(ana, players=4, wait_seconds=60)
    assert (
        quick(bogdan, players=4, wait_seconds=5, level="beginner")["starts_at"] == "2030-01-01T00:00:05.000Z"
    )
    wait(4.9)
    assert ana.see(match)["status"] == "waiting"
    wait(0.1)
    assert [(seat["bot"] or {}).get("level") for seat in ana.see(match)["seats"]] == [
        None,
        None,
        *["beginner"] * 2,
    ]


def test_with_no_wait_the_match_starts_at_once_and_has_no_clock(ana):
    match = quick(ana, wait_seconds=0)
    assert (match["status"], match["turn_seconds"]) == ("playing", None)


def test_forty_callers_at_once_fill_ten_tables(http):
    people = [Person(http) for _ in range(40)]
    matches = at_once([lambda person=person: quick(person, players=4, wait_seconds=60) for person in people])
    assert list(Counter(match["id"] for match in matches).values()) == [4] * 10
    assert len({(match["id"], match["you"]["seat"]) for match in matches}) == 40


def test_one_caller_asking_eight_times_at_once_sits_once(ana):
    matches = at_once([lambda: quick(ana, players=4, wait_seconds=60)] * 8)
    assert {(match["id"], match["seq"]) for match in matches} == {(matches[0]["id"], 1)}


def test_everyone_asking_for_a_rematch_at_once_gets_the_same_one(http):
    people, match = seat_people(http, 3, players=4, bots=[{"seat": 3, "style": "cautious"}], turn_seconds=90)
    refused(people[0].command(match, "rematch"), 409, "match_not_finished")
    old = play_on(people, match)
    new = at_once([lambda person=person: ok(person.command(match, "rematch")) for person in people * 2])
    (new_id,) = {each["id"] for each in new}
    same = ("players", "target", "visibility", "turn_seconds")
    assert new[0]["seats"] == [{**seat, "outcome": None} for seat in old["seats"]]
    assert [new[0][field] for field in same] == [old[field] for field in same]
    assert (new[0]["status"], new[0]["wins"], people[1].see(old)["rematch_id"]) == ("playing", [0, 0], new_id)
    assert [event["match_id"] for event in people[2].events(old) if event["type"] == "rematch_offered"] == [
        new_id
    ]


def test_in_a_rematch_the_computer_plays_for_the_absent_and_replaces_the_deleted(http):
    (ana, bogdan, carmen), match = seat_people(http, 3)
    ok(bogdan.command(match, "leave"))
    carmen.request("DELETE", "/players/me")
    play_on([ana], match)
    seats = ok(ana.command(match, "rematch"))["seats"]
    assert [(bool(seat["player"]), bool(seat["bot"])) for seat in seats] == [
        (True, False),
        (True, True),
        (False, True),
    ]
    assert ok(bogdan.command(match, "rematch"))["seats"][1]["bot"] is None


def test_the_wait_is_extended_by_a_minute_once_everyone_has_asked(ana, bogdan, wait):
    match = ok(ana.post("/quick-match", players=3, wait_seconds=10))
    wait(9)
    assert ok(ana.command(match, "wait"))["starts_at"] == "2030-01-01T00:01:09.000Z"
    wait(6)
    assert ok(bogdan.post("/quick-match", players=3, wait_seconds=10))["id"] == match["id"]
    for _ in range(2):
        assert ok(ana.command(match, "wait"))["starts_at"] == "2030-01-01T00:00:25.000Z"
    assert ok(bogdan.command(match, "wait"))["starts_at"] == "2030-01-01T00:01:15.000Z"
    wait(59)
    assert ana.see(match)["status"] == "waiting"
    wait(1)
    refused(ana.command(match, "wait"), 409, "match_not_waiting")
    call_command("verify")


def test_only_a_quick_table_has_a_wait_to_extend(ana):
    match = ana.create()
    assert ok(ana.command(match, "wait")) == match
