"""Busy tables. Each plays match after match from its stream, resending and reconnecting as it should."""

import json
import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass, field
from datetime import datetime
from random import Random

import httpx

from tests.support.processes import until

# After this long a client gives a request or a silent stream up, and tries any process again.
PATIENCE_SECONDS = 3


def computers(level, count):
    return [{"level": level}] * count


@dataclass(frozen=True)
class Kind:
    body: dict
    people: int = 1
    path: str = "/matches"
    hints: bool = False
    sleeper: bool = False
    """The last person never moves, so the clock has to."""


BEGINNER = Kind({"players": 2, "bots": computers("beginner", 1), "turn_seconds": None})
EXPERTS = Kind({"players": 4, "bots": computers("expert", 3), "turn_seconds": None})
PEOPLE = Kind({"players": 2, "turn_seconds": None}, people=2)
MIXED = Kind({"players": 6, "bots": computers("medium", 2) + computers("expert", 2)}, people=2)
HINTED = Kind({"players": 3, "bots": computers("medium", 2), "turn_seconds": None}, hints=True)
CLOCKED = Kind({"players": 2, "turn_seconds": 10}, people=2, sleeper=True)
QUICK = Kind({"players": 5, "wait_seconds": 1}, path="/quick-match")


class Stopped(Exception):
    pass


@dataclass
class Played:
    id: str
    streamed: list = field(default_factory=list)
    sent: dict = field(default_factory=dict)
    acknowledged: dict = field(default_factory=dict)


class Table:
    def __init__(self, kind, crowd, seed):
        self.kind, self.crowd, self.chance = kind, crowd, Random(seed)
        self.played, self.tokens, self.match = [], [], None
        self.events = 0
        self.latest_at = 0.0
        """When the server stored the last event that the stream has brought."""

    def run(self):
        with suppress(Stopped):
            self.tokens = [self.call("POST", "/players")["token"] for _ in range(self.kind.people)]
            while True:
                self.match = self._sit_down()
                self.played.append(Played(self.match["id"]))
                while self.match["status"] in ("waiting", "playing"):
                    self._follow(self.played[-1])

    def call(self, method, path, person=0, key=None, **options):
        """The answer, after any number of failures. None for a conflict: the match has moved on."""
        headers = self._headers(person) | ({"Idempotency-Key": key} if key else {})
        while True:
            with suppress(httpx.TransportError):
                response = self.crowd.http.request(method, self._url(path), headers=headers, **options)
                if response.status_code in (200, 201, 409):
                    return None if response.status_code == 409 else response.json()
                assert response.status_code in (202, 503), response.text
            time.sleep(0.2)

    def waits_for_its_clock(self):
        deadline = self.kind.sleeper and self.match and (self.match["turn"] or {}).get("deadline")
        return bool(deadline) and _epoch(deadline) > time.time()

    def check(self):
        """The streams brought each log once and in order, with just those moves that were sent."""
        for played in self.played:
            log, path = [], f"/matches/{played.id}/events"
            while events := self.call("GET", path, params={"after": len(log)})["events"]:
                log += events
            assert played.streamed == log[: len(played.streamed)], f"the stream of {played.id} differs"
            moves = [event for event in log if event["type"] == "move_made"]
            assert [move["turn"] for move in moves] == list(range(1, len(moves) + 1)), "a move was doubled"
            stored = {move["turn"]: move["move"] for move in moves if move["by"] == "player"}
            assert played.acknowledged.items() <= stored.items(), f"{played.id} lost an acknowledged move"
            assert self.kind is QUICK or stored.items() <= played.sent.items(), "a move that nobody sent"

    def _headers(self, person):
        return {"Authorization": f"Bearer {self.tokens[person]}"} if self.tokens else {}

    def _url(self, path):
        if self.crowd.stopping.is_set():
            raise Stopped
        return f"{self.chance.choice(self.crowd.urls)}/api/v1{path}"

    def _sit_down(self):
        match = self.call("POST", self.kind.path, key=uuid.uuid4().hex, json=self.kind.body)
        for person in range(1, self.kind.people):
            self.call("POST", "/matches/join", person, json={"code": match["code"]})
        return match

    def _follow(self, played):
        headers = self._headers(0) | {"Last-Event-ID": str(len(played.streamed))}
        url = self._url(f"/matches/{played.id}/stream")
        with suppress(httpx.TransportError), self.crowd.http.stream("GET", url, headers=headers) as response:
            assert response.status_code in (200, 503), response.read()
            for line in response.iter_lines():
                if self.crowd.stopping.is_set():
                    raise Stopped
                if line.startswith("data: "):
                    self._take(played, json.loads(line[6:]))
        time.sleep(0.1)

    def _take(self, played, update):
        played.streamed += update["events"]
        self.match = match = update["match"]
        if update["events"]:
            self.events += len(update["events"])
            self.latest_at = _epoch(update["events"][-1]["at"])
        if match["status"] != "playing" or match["turn"]["number"] in played.sent:
            return
        seat = match["seats"][match["turn"]["seat"]]
        if match["you"]["legal_moves"]:
            self._move(played, 0, match)
        elif seat["player"] and self.kind.people > 1 and not self.kind.sleeper:
            theirs = self.call("GET", f"/matches/{played.id}", 1)
            if theirs["you"]["legal_moves"]:
                self._move(played, 1, theirs)

    def _move(self, played, person, match):
        turn, path = match["turn"]["number"], f"/matches/{played.id}"
        time.sleep(self.crowd.pace)
        if self.kind.hints:
            self.call("POST", f"{path}/hint", json={"turn": turn})
        move = played.sent.setdefault(turn, self.chance.choice(match["you"]["legal_moves"]))
        if self.call("POST", f"{path}/moves", person, json={"turn": turn, "move": move}):
            played.acknowledged[turn] = move


class Crowd:
    """Use it in a `with`. On the way out, every table checks its logs against what it sent and saw."""

    def __init__(self, urls, kinds, pace=0.05):
        self.urls, self.pace, self.stopping = urls, pace, threading.Event()
        self.tables = [Table(kind, self, seed) for seed, kind in enumerate(kinds)]
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=None)
        self.http = httpx.Client(timeout=PATIENCE_SECONDS, limits=limits, trust_env=False, verify=False)
        self._pool, self._running = ThreadPoolExecutor(len(kinds)), []

    def go_on(self, events=1, seconds=60):
        """Wait until every table has got this many events stored from now on. Gives the seconds that took."""
        began, goals = time.time(), {}

        def has_gone_on(table):
            if table.latest_at > began:
                goals.setdefault(table, table.events + events - 1)
            return (table in goals and table.events >= goals[table]) or table.waits_for_its_clock()

        waiting = set(self.tables)

        def all_have():
            for future in filter(lambda each: each.done(), self._running):
                future.result()
            waiting.difference_update([table for table in waiting if has_gone_on(table)])
            return not waiting

        until(all_have, seconds, "every table going on")
        return time.time() - began

    @property
    def played(self):
        return [played for table in self.tables for played in table.played]

    def __enter__(self):
        self._running = [self._pool.submit(table.run) for table in self.tables]
        return self

    def __exit__(self, failure, *_):
        self.stopping.set()
        self._pool.shutdown()
        with closing(self.http):
            if failure is None:
                self._check()

    def _check(self):
        for future in self._running:
            future.result()
        self.stopping.clear()
        giving_up = threading.Timer(200, self.stopping.set)
        giving_up.start()
        try:
            for table in self.tables:
                table.check()
        finally:
            giving_up.cancel()


def _epoch(timestamp):
    return datetime.fromisoformat(timestamp).timestamp()
