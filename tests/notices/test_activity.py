from concurrent.futures import ThreadPoolExecutor

import pytest

from games.notices import activity, online
from tests.support.client import Person, connect, ok, on_turn, refused, seat_people
from tests.support.pushing import Browser

DAY = 86400


def listed(person, **query):
    found = ok(person.get("/activity", **query))
    return {name: [match["id"] for match in found[name]] for name in ("invitations", "matches", "ended")}


def test_a_match_passes_from_the_invitations_to_the_open_ones_and_then_the_ended(ana, bogdan, wait):
    match = ana.create(invite=[{"player": bogdan.id}])
    nothing = {"invitations": [], "matches": [], "ended": []}
    assert ok(bogdan.get("/activity"))["invitations"] == [bogdan.see(match)]
    assert listed(ana) == {**nothing, "matches": [match["id"]]}
    bogdan.join(match)
    assert ok(bogdan.get("/activity"))["matches"] == [bogdan.see(match)]
    assert listed(bogdan, without=match["id"].upper()) == nothing
    ok(bogdan.command(match, "leave"))
    assert listed(bogdan) == {**nothing, "matches": [match["id"]]}
    ok(bogdan.command(match, "resign"))
    assert listed(ana) == {**nothing, "ended": [match["id"]]}
    wait(7 * DAY)
    assert listed(ana) == nothing


def test_only_the_last_five_results_are_listed_the_latest_first(ana, wait):
    matches = [ana.create(hosted=True) for _ in range(6)]
    for match in reversed(matches):
        wait(1)
        ok(ana.command(match, "cancel"))
    assert listed(ana)["ended"] == [match["id"] for match in matches[:5]]


def test_the_match_that_is_left_out_does_not_change_the_version(http):
    mover, match = on_turn(*seat_people(http, 2))

    def versions():
        return [ok(mover.get("/activity", **query))["version"] for query in ({}, {"without": match["id"]})]

    before = versions()
    mover.move(match)
    assert [old == new for old, new in zip(before, versions(), strict=True)] == [False, True]
    refused(mover.get("/activity", without="nonsense"), 400, "invalid")


def test_it_says_whether_this_device_gets_pushes(ana):
    before = ok(ana.get("/activity"))
    Browser().subscribe(ana)
    after = ok(ana.get("/activity"))
    assert (before["push_subscribed"], after["push_subscribed"]) == (False, True)
    assert before["version"] != after["version"]


def test_a_resignation_wakes_everyone_at_the_table_and_an_ordinary_move_nobody(http, monkeypatch):
    people, match = seat_people(http, 2)
    for _ in people:
        mover, match = on_turn(people, match)
        mover.move(match)
    woken = []
    monkeypatch.setattr(activity.hub, "notify", woken.extend)
    topics = {activity.topic(person.id, without=match["id"]) for person in people}

    mover, match = on_turn(people, match)
    mover.move(match)
    assert topics.isdisjoint(woken)
    ok(mover.command(match, "resign"))
    assert topics <= set(woken)


@pytest.mark.parametrize("query", [{}, {"without": "7b1d3c1e-0000-4000-8000-000000000000"}])
def test_it_waits_for_a_change(server, query):
    with connect(server.url) as http, ThreadPoolExecutor() as pool:
        (ana, bogdan), match = seat_people(http, 2)
        version = ok(ana.get("/activity", **query))["version"]
        waiting = pool.submit(ana.get, "/activity", version=version, wait=30, **query)
        ok(bogdan.command(match, "resign"))
        assert [each["end_reason"] for each in ok(waiting.result())["ended"]] == ["resigned"]


def test_the_people_online_are_counted_once_each_without_programs_or_the_caller(http, ana, bogdan, wait):
    ana.create()
    for person in (ana, bogdan, Person(http, kind="bot")):
        ok(person.get("/activity"))
    Person(http, "Asleep")
    wait(online.REUSE_SECONDS + 1)
    assert [ok(caller.get("/online"))["people"] for caller in (http, ana)] == [2, 1]
    wait(20)
    assert ok(http.get("/online"))["people"] == 0
