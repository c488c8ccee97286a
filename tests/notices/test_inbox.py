from concurrent.futures import ThreadPoolExecutor

from tests.support.client import Person, connect, ok, on_turn, seat_people
from tests.support.worker import run_tasks


def waiting_for(person):
    inbox = ok(person.get("/inbox"))
    return [match["id"] for match in inbox["turns"]], [match["id"] for match in inbox["invitations"]]


def test_it_holds_the_turns_and_invitations_as_the_player_sees_them(http, ana):
    people, match = seat_people(http, 2)
    mover, match = on_turn(people, match)
    other, invitation = people[1 - match["you"]["seat"]], ana.create(invite=[{"player": mover.id}])
    inbox = ok(mover.get("/inbox"))
    assert (inbox["turns"], inbox["invitations"]) == ([match], [mover.see(invitation)])
    assert waiting_for(other) == waiting_for(ana) == ([], [])
    mover.move(match)
    ok(ana.command(invitation, "leave"))
    assert (waiting_for(mover), waiting_for(other)) == (([], []), ([match["id"]], []))


def test_the_version_changes_with_the_lists_and_only_then(http):
    people, match = seat_people(http, 2)
    mover, match = on_turn(people, match)
    versions = []
    for change in (
        lambda: None,
        mover.create,
        lambda: people[0].command(match, "reactions", reaction="wow"),
        lambda: people[1].request("PATCH", "/players/me", json={"name": "Renamed"}),
    ):
        change()
        versions.append(ok(mover.get("/inbox"))["version"])
    assert [versions.index(version) for version in versions] == [0, 0, 2, 3]


def test_a_paused_match_still_waits_but_one_that_was_left_does_not(ana, http, wait):
    paused = ana.create(bots=[{}], turn_seconds=5)
    run_tasks()
    wait(5)
    wait(5)
    assert (ana.see(paused)["paused"], waiting_for(ana)) == (True, ([paused["id"]], []))
    mover, match = on_turn(*seat_people(http, 2))
    ok(mover.command(match, "leave"))
    assert waiting_for(mover) == ([], [])


def test_it_waits_for_a_change(server):
    with connect(server.url) as http, ThreadPoolExecutor() as pool:
        ana, bogdan = Person(http), Person(http)
        empty = ok(ana.get("/inbox", wait=30))
        assert ok(ana.get("/inbox", version=empty["version"], wait=1)) == empty
        waiting = pool.submit(ana.get, "/inbox", version=empty["version"], wait=30)
        match = bogdan.create(invite=[{"player": ana.id}])
        assert [each["code"] for each in ok(waiting.result())["invitations"]] == [match["code"]]
