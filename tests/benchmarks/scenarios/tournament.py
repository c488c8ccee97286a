"""How soon a large Swiss round is open, what that does to other tables, and what waiting on it costs."""

import asyncio
import random
import time

import psycopg

from tests.benchmarks.figures import Tally, at_most, nothing_lost, percentile_ms
from tests.benchmarks.load import Load, Plan, for_each
from tests.benchmarks.stage import say
from tests.benchmarks.table import API
from tests.benchmarks.wire import Connection

OTHER_TABLES, PACE_SECONDS = 10, 0.25
WAIT_SECONDS = 30
MOST_SECONDS, MOST_P99_MS = 10, 250
# One read of a tournament is four statements, and a process also checks its version every few seconds.
MOST_STATEMENTS = 5


async def run(stage, entries=512, rounds=3, streams=500):
    """`rounds` are the Swiss rounds that are timed, and `streams` the callers who wait."""
    ours, embedded = stage.ours(), stage.embedded()
    figures, targets, tallies, tournaments = {}, {}, [], {}
    for name, load in (("scaled_out", ours.load), ("embedded", Load(embedded.port))):
        say(f"{name}: entering {entries} players")
        tournaments[name] = tournament = await Tournament(load.port).fill(entries, rounds)
        tally, seconds = Tally(), []
        for number in range(1, rounds + 1):
            say(f"{name}: round {number} of {rounds}")
            await tournament.decide_round()
            seconds.append(await _start_round_beside_tables(tournament, load, tally))
        delays = {f"other_tables_p{n}_ms": percentile_ms(tally.played.delays, n) for n in (50, 99, 100)}
        figures[name] = {f"round_{n}_open_s": each for n, each in enumerate(seconds, 1)} | delays
        targets |= at_most(f"{name}_round_open_s", max(seconds), MOST_SECONDS)
        targets |= at_most(f"{name}_other_tables_p99_ms", delays["other_tables_p99_ms"], MOST_P99_MS)
        tallies.append(tally)

    say(f"{streams} callers wait for one tournament")
    # The first ruling also ends a match, so it would not compare with a later one.
    await tournaments["scaled_out"].rule(tournaments["scaled_out"].pairings[0])
    alone, crowded = [await _change(stage, ours, tournaments["scaled_out"], count) for count in (0, streams)]
    for figure, most in (("threads", 0), ("database_connections", 0), ("statements", MOST_STATEMENTS)):
        targets |= at_most(f"more_{figure}_for_callers", crowded[figure] - alone[figure], most)
    return {
        "rounds": figures,
        "one_change": {"nobody_waits": alone, f"{streams}_wait": crowded},
        "targets": nothing_lost(tallies) | targets,
    }


class Tournament:
    def __init__(self, port):
        self.port, self.pairings = port, []

    async def call(self, method, path, token=None, body=None):
        connection = Connection(self.port)
        try:
            return await connection.json(method, API + path, token, body)
        finally:
            connection.close()

    async def new_guest(self):
        return (await self.call("POST", "/players", None, {}))["token"]

    async def fill(self, entries, rounds):
        self.organiser = await self.new_guest()
        settings = {"name": "Open", "rounds": rounds, "break_seconds": None, "check_in_seconds": 3600}
        made = await self.call("POST", "/tournaments", self.organiser, settings)
        self.path = f"/tournaments/{made['id']}"

        async def enter(_):
            token = await self.new_guest()
            await self.call("POST", "/tournaments/join", token, {"code": made["code"]})
            return token

        self.tokens = await for_each(range(entries), enter)
        return self

    async def start_round(self):
        """Start the next round, and return the seconds until all its tables are open."""
        number, began = self.pairings[0]["round"] + 1 if self.pairings else 1, time.perf_counter()
        seen = await self.call("POST", f"{self.path}/start", self.organiser, {})
        while not await self._is_open(number):
            query = f"?version={seen['version']}&wait=10"
            seen = await self.call("GET", self.path + query, self.organiser)
        return time.perf_counter() - began

    async def _is_open(self, number):
        self.pairings, cursor = [], ""
        while cursor is not None:
            query = f"?round={number}&limit=100" + (cursor and f"&cursor={cursor}")
            page = await self.call("GET", f"{self.path}/pairings{query}", self.organiser)
            self.pairings, cursor = self.pairings + page["results"], page["next_cursor"]
        return self.pairings and all(each["match_id"] or each["decided_by"] for each in self.pairings)

    async def rule(self, pairing):
        ruling = {"winner": random.choice(pairing["entries"])["id"], "note": "By lot."}
        await self.call("PUT", f"{self.path}/pairings/{pairing['id']}/result", self.organiser, ruling)

    async def decide_round(self):
        for pairing in self.pairings:
            if pairing["match_id"]:
                await self.rule(pairing)


async def _start_round_beside_tables(tournament, load, tally):
    """Other tables play from just before the round is started until it is open, and no longer."""
    await load.open(OTHER_TABLES)
    starting = asyncio.create_task(tournament.start_round())
    while not starting.done():
        tally.played += await load.play(Plan.paced(OTHER_TABLES, 2, PACE_SECONDS))
    tally.audit += await load.close()
    return await starting


async def _change(stage, ours, tournament, callers):
    """Make one change while callers wait, and count the statements on tournaments that PostgreSQL logs."""
    version = (await tournament.call("GET", tournament.path, tournament.organiser))["version"]
    path, connections, waits = f"{API}{tournament.path}?version={version}&wait={WAIT_SECONDS}", [], []
    for number in range(callers):
        connections.append(Connection(tournament.port))
        token = tournament.tokens[number % len(tournament.tokens)]
        waits.append(asyncio.create_task(connections[-1].call("GET", path, token, patience=2 * WAIT_SECONDS)))
        await asyncio.sleep(0.01)
    # Requests are served in order, so once this one is answered, all the callers are waiting.
    await tournament.call("GET", tournament.path, tournament.organiser)
    await asyncio.sleep(1)
    web = ours.meter.processes["web"]
    ports = [link.raddr.port for link in web.net_connections() if link.raddr]
    figures = {"threads": web.num_threads(), "database_connections": ports.count(stage.postgres.port)}
    assert not any(wait.done() for wait in waits), "a caller did not wait"

    with psycopg.connect(stage.postgres.url(), autocommit=True) as database:
        await _set_log_statement(database, "all")
        logged_before, began = len(stage.postgres.log), time.perf_counter()
        await tournament.rule(tournament.pairings[0])
        answers = await asyncio.gather(*waits)
        figures["all_answered_ms"] = 1000 * (time.perf_counter() - began)
        await _set_log_statement(database, "none")
    assert not any(f'"version":"{version}"'.encode() in answer for answer in answers), (
        "a caller missed the change"
    )
    for connection in connections:
        connection.close()
    lines = stage.postgres.log[logged_before:].splitlines()
    return figures | {"statements": sum('"games_tournament' in line for line in lines)}


async def _set_log_statement(database, value):
    database.execute(f"ALTER SYSTEM SET log_statement = '{value}'")
    database.execute("SELECT pg_reload_conf()")
    await asyncio.sleep(0.3)
