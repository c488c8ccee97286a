"""A check-in against its deadline, and an organiser's ruling against the winning move."""

import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import psycopg
import pytest

from tests.conftest import or_skip
from tests.support.apps import Club, with_token
from tests.support.client import connect, ok, on_turn, refused
from tests.support.processes import until
from tests.support.servers import Cluster
from tests.support.stores import Redis

CHECK_IN = 5
DECK = [rank + suit for suit in "HDSC" for rank in ("7", "8", "9", "10", "J", "Q", "K", "A")]
# A transaction that has stored an event of a match in `held` does not commit until that row is deleted.
HOLD = """
    CREATE TABLE held (match_id uuid);
    CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        WHILE EXISTS (SELECT FROM held WHERE match_id = NEW.match_id) LOOP PERFORM pg_sleep(0.005); END LOOP;
        RETURN NULL;
    END $$;
    CREATE TRIGGER hold AFTER INSERT ON games_event FOR EACH ROW EXECUTE FUNCTION hold();
"""
WAITS = "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = %s"


@pytest.fixture(scope="module")
def cluster(tmp_path_factory, postgres):
    folder = tmp_path_factory.mktemp("organising")
    with (
        or_skip(),
        Redis(folder) as redis,
        Cluster(folder, postgres.new_database(), redis.url, lean=True) as cluster,
    ):
        yield cluster
        cluster.manage("verify")


@pytest.fixture(scope="module")
def database(cluster):
    with psycopg.connect(cluster.env["DATABASE_URL"], autocommit=True) as connection:
        connection.execute(HOLD)
        yield connection


@pytest.fixture(scope="module")
def club(cluster):
    with connect(cluster.webs[0].url) as http:
        yield Club.on(cluster, http)


@pytest.fixture(scope="module")
def members(cluster, club):
    """They use another web process than their app does."""
    with connect(cluster.webs[1].url) as http:
        yield [with_token(http, vars(club.member(name))) for name in "ab"]


def race(database, match, first, second):
    """Let `first` store its change, and commit only once `second` has decided its own on the old state.

    Each is a request, or None for the server's own deadline. Return the requests' answers.
    """
    database.execute("INSERT INTO held VALUES (%s)", [match["id"]])
    with ThreadPoolExecutor() as pool:
        try:
            answers = []
            for request, wait in ((first, "PgSleep"), (second, "transactionid")):
                answers += [pool.submit(request)] if request else []
                # A writer waits for a row for only 50 ms at a time, so this has to look often.
                give_up_at = time.monotonic() + 30
                while not database.execute(WAITS, [wait]).rowcount:
                    assert time.monotonic() < give_up_at, f"nothing waited for {wait}"
                    time.sleep(0.005)
        finally:
            database.execute("DELETE FROM held")
        return [answer.result() for answer in answers]


def types_of(events):
    return [event["type"] for event in events]


@pytest.mark.parametrize("first", ["check-in", "deadline"])
def test_a_check_in_against_its_deadline_stores_one_of_the_two(database, club, members, first):
    match = club.seat("a", "b", check_in_seconds=CHECK_IN, turn_seconds=None)
    members[0].join(match)

    def join():
        return members[1].post("/matches/join", code=match["code"])

    [answer] = race(database, match, *((join, None) if first == "check-in" else (None, join)))
    stored = types_of(club.api.events(match))
    assert ok(answer)["status"] == ("playing" if first == "check-in" else "finished")
    assert (stored.count("game_started"), stored.count("forfeited")) == (
        (1, 0) if first == "check-in" else (0, 1)
    )
    told = [notice["type"] for notice in club.notices() if notice["match_id"] == match["id"]]
    assert told.count("match_started") + told.count("match_ended") == 1


@pytest.fixture(scope="module")
def winning_moves(club, members):
    """Every move of a one-game match on DECK, and its winner."""
    match, moves = prepared(club), []
    while match["status"] == "playing":
        mover, seen = on_turn(members, match)
        moves.append(seen["you"]["legal_moves"][0])
        match = mover.move(seen)
    assert len(match["results"]) == 1
    return moves, match["winner"]


def prepared(club):
    return club.seat("a", "b", target=1, turn_seconds=None, deals=[{"opener": 0, "deck": DECK}])


@pytest.mark.parametrize("first", ["move", "ruling"])
def test_a_ruling_against_the_winning_move_stores_one_of_the_two(
    database, club, members, winning_moves, first
):
    (*moves, last), winner = winning_moves
    match = prepared(club)
    for each in moves:
        match = members[match["turn"]["seat"]].move(match, each)

    def move():
        return members[match["turn"]["seat"]].command(match, "moves", turn=match["turn"]["number"], move=last)

    def ruling():
        return club.end(match, 1 - winner)

    won, lost = race(database, match, *((move, ruling) if first == "move" else (ruling, move)))
    refused(lost, 409, "match_not_playing")
    over = club.api.update(match, after=match["seq"])
    assert (types_of(over["events"]), over["match"]["end_reason"], over["match"]["winner"]) == {
        "move": (["move_made", "game_ended", "match_ended"], "won", winner),
        "ruling": (["match_ended"], "organiser", 1 - winner),
    }[first]
    assert ok(won)["seq"] == over["match"]["seq"]


def test_a_deadline_that_passed_while_the_server_was_down_is_given_again(cluster, club, members):
    """The worker lives on, and must not close a check-in that nobody can reach."""
    match = club.seat("a", "b", check_in_seconds=CHECK_IN, turn_seconds=None)
    members[0].join(match)
    for web in cluster.webs:
        web.kill()
    overdue_at = datetime.fromisoformat(match["starts_at"]) + timedelta(seconds=2)
    time.sleep((overdue_at - datetime.now(UTC)).total_seconds())
    cluster.webs[1].start()
    [reset] = until(
        lambda: [each for each in members[1].events(match) if each["type"] == "deadline_reset"], 30
    )
    given = datetime.fromisoformat(reset["until"]) - datetime.fromisoformat(reset["at"])
    assert given == timedelta(seconds=CHECK_IN)
    assert members[1].join(match)["status"] == "playing"
    cluster.webs[0].start()
