"""Races and presence across two web processes on PostgreSQL."""

import pytest

from tests.support.client import Person, at_once, connect, ok, on_turn, seat_people
from tests.support.processes import until
from tests.support.servers import Cluster
from tests.support.stores import Redis

RACES = 15


@pytest.fixture(scope="module")
def cluster(tmp_path_factory, postgres):
    folder = tmp_path_factory.mktemp("fair")
    with Redis(folder) as redis, Cluster(folder, postgres.new_database(), redis.url) as running:
        yield running
        assert "Wrong: 0" in running.manage("verify").stdout


@pytest.fixture
def http(cluster):
    with connect(cluster.webs[0].url) as client:
        yield client


def race(cluster, *calls):
    """Each (person, path, body) goes to a web process of its own. Gives the statuses."""
    jobs = [
        lambda web=web, call=call: call[0].post(f"{web.url}/api/v1{call[1]}", **call[2])
        for web, call in zip(cluster.webs, calls, strict=True)
    ]
    return [response.status_code for response in at_once(jobs)]


def test_kick_against_start(cluster, http):
    for _ in range(RACES):
        (host, guest), match = seat_people(http, 2, players=3, hosted=True)
        base = f"/matches/{match['id']}"
        kick, start = race(cluster, (host, f"{base}/kick", {"seat": 1}), (host, f"{base}/start", {}))
        kicks = [event for event in host.events(match) if event["type"] == "seat_left"]
        plays = host.see(match)["seats"][1]["player"] is not None
        assert (start, kick, len(kicks), plays) in [(200, 200, 1, False), (200, 409, 0, True)]
        assert len(ok(guest.get("/matches"))["results"]) == plays


def test_accept_against_decline(cluster, http):
    for _ in range(RACES):
        host, guest = Person(http), Person(http)
        match = host.create(players=3, invite=[{"player": guest.id}])
        accept, decline = (
            (guest, "/matches/join", {"code": match["code"]}),
            (guest, f"/matches/{match['id']}/decline", {}),
        )
        statuses = race(cluster, accept, decline)
        stored = [event["type"] for event in host.events(match)[2:]]
        assert (statuses, stored) in [([200, 409], ["seat_taken"]), ([409, 200], ["declined"])]


def before_the_winning_move(http):
    while True:
        people, match = seat_people(http, 2, target=1, turn_seconds=None)
        while match["status"] == "playing":
            mover, match = on_turn(people, match)
            if sum(match["game"]["hand_sizes"]) == 1 and max(match["game"]["points"]) > 4:
                return people, mover, match
            match = mover.move(match)


def test_resign_against_the_winning_move(cluster, http):
    for _ in range(RACES // 3):
        people, mover, match = before_the_winning_move(http)
        base, leader = f"/matches/{match['id']}", match["game"]["points"].index(max(match["game"]["points"]))
        move = {"turn": match["turn"]["number"], "move": match["you"]["legal_moves"][0]}
        statuses = race(cluster, (people[leader], f"{base}/resign", {}), (mover, f"{base}/moves", move))
        end = people[leader].see(match)
        assert (statuses, end["end_reason"], end["you"]["outcome"]) in [
            ([200, 409], "resigned", "lost"),
            ([409, 200], "won", "won"),
        ]
        assert sorted(ok(person.get("/players/me"))["stats"]["wins"] for person in people) == [0, 1]


def test_presence_crosses_processes_and_lasts_as_long_as_a_stream(cluster, http):
    (ana, _), match = seat_people(http, 2, visibility="public", turn_seconds=None)
    elsewhere = f"{cluster.webs[1].url}/api/v1"

    def online():
        return ok(http.get(f"{elsewhere}/matches/{match['id']}/presence"))["online"]

    assert online() == [True, True]
    with ana.stream(match) as updates:
        next(updates)
        waiting = ok(Person(http).post("/quick-match", wait_seconds=60))
        assert ok(Person(http).post(f"{elsewhere}/quick-match"))["id"] == waiting["id"]
        # Ana's last request is older than that of the last to join.
        late = Person(http).create(visibility="public")
        until(lambda: not ok(http.get(f"{elsewhere}/matches/{late['id']}/presence"))["online"][0], 60)
        assert online() == [True, False]
