"""A tournament of 32 on PostgreSQL, with two sweepers, while processes are killed."""

import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import psutil
import psycopg
import pytest

from tests.faults import strikes
from tests.support.client import Person, ok
from tests.support.tournaments import Cup

# A check-in must outlast the restart of two processes, and one client's visit to all sixteen inboxes.
ROUNDS, CHECK_IN_SECONDS = 3, 25
# This slows down every write of a pairing, so that a process can be killed in the middle of one.
SLOW_WRITES = """
CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    PERFORM pg_sleep(0.03);
    RETURN NULL;
END $$;
CREATE TRIGGER slow AFTER INSERT OR UPDATE ON games_tournamentpairing FOR EACH ROW EXECUTE FUNCTION dawdle();
"""
WRITING = """
SELECT client_port FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'
"""


@pytest.fixture
def database(running):
    with psycopg.connect(running.database_url, autocommit=True) as connection:
        connection.execute(SLOW_WRITES)
        yield connection
        connection.execute("DROP FUNCTION dawdle CASCADE")


def play_inboxes(people, stop):
    """Accept every invitation and make every move, through any outage."""
    while not stop.wait(0.05):
        for person in people:
            with suppress(httpx.TransportError):
                inbox = ok(person.get("/inbox"))
                for match in inbox["invitations"]:
                    person.join(match)
                for match in inbox["turns"]:
                    person.move(match)


def writer_among(sweepers, database):
    """Return the sweeper that is writing a pairing at this moment, if one is."""
    ports = {port for (port,) in database.execute(WRITING)}
    for sweeper in sweepers if ports else ():
        if ports & {link.laddr.port for link in psutil.Process(sweeper.pid).net_connections()}:
            return sweeper
    return None


@pytest.mark.timeout(600)
def test_every_round_is_paired_once_whatever_dies(running, http, database):
    cup = Cup(Person(http), rounds=ROUNDS, break_seconds=0, check_in_seconds=CHECK_IN_SECONDS)
    people = cup.enter(*(f"Player {number}" for number in range(16)))
    for _ in range(16):
        ok(cup.add(None), 201)
    stop, killed_writing = threading.Event(), set()

    def stored(column):
        query = f"SELECT {column} FROM games_tournament WHERE id = %s"
        return database.execute(query, [cup.id]).fetchone()[0]

    with running._process("sweeper", 1) as second, ThreadPoolExecutor() as pool:
        sweepers = [running.sweeper, second]
        cup.start()
        # Nobody can check in, and the sweepers and the worker see every deadline pass.
        with strikes.ended(running.webs[0]):
            time.sleep(CHECK_IN_SECONDS + 1)
        players = pool.submit(play_inboxes, people, stop)
        try:
            gives_up_at = time.monotonic() + 400
            while not (stored("ended_at") or players.done()) and time.monotonic() < gives_up_at:
                # A sweeper that writes between rounds is pairing one, and otherwise records results.
                stage = stored("round"), stored("round_in_play")
                if stage not in killed_writing and (writer := writer_among(sweepers, database)):
                    killed_writing.add(stage)
                    for victim in (writer, random.choice([*sweepers, running.webs[0], running.worker])):
                        victim.kill()
                        victim.start()
                time.sleep(0.03)
        finally:
            stop.set()
        players.result()

    assert {in_play for _, in_play in killed_writing} == {True, False}
    pairings = cup.all("pairings")
    seated = Counter((each["round"], entry["id"]) for each in pairings for entry in each["entries"])
    assert (cup.see()["status"], len(seated), set(seated.values())) == ("finished", 32 * ROUNDS, {1})
    assert {each["decided_by"] for each in pairings} == {"play"}
    made = database.execute(
        "SELECT id::text FROM games_match WHERE options->'tournament'->>'id' = %s", [cup.id]
    )
    assert sorted(match_id for (match_id,) in made) == sorted(each["match_id"] for each in pairings)
    standings = cup.all("standings")
    assert sum(row["points"] for row in standings) == 16 * ROUNDS
    assert "Tournament" not in running.manage("verify", check=False).stdout
    database.execute("DELETE FROM games_tournamentstandings WHERE tournament_id = %s", [cup.id])
    assert f"Tournament {cup.id}" in running.manage("verify", "--rebuild", check=False).stdout
    assert cup.all("standings") == standings
