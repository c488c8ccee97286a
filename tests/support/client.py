"""A client for tests, the same for the application in this process and for a real server."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from threading import Barrier

import httpx
from django.db import connections

from tests.support import contract


@cache
def _tls():
    """Return a shared TLS context without certificates, which are slow to load and not needed here."""
    return httpx.create_ssl_context(verify=False)


def connect(url, transport=None):
    hooks = {"response": [contract.check_response]}
    return httpx.Client(
        base_url=f"{url}/api/v1",
        transport=transport,
        event_hooks=hooks,
        timeout=40,
        limits=httpx.Limits(max_connections=None, max_keepalive_connections=20),
        trust_env=False,
        verify=_tls(),
    )


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


def refused(response, status, code):
    problem = ok(response, status)
    assert problem["code"] == code, problem
    return problem


class Person:
    """A guest. `get` and `post` return the raw response, and the other methods assert success."""

    def __init__(self, http, name="Ana", **body):
        self.http = http
        made = ok(http.post("/players", json={"name": name, **body}), 201)
        self.id, self.name, self.token = made["id"], made["name"], made["token"]

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"}

    def request(self, method, path, headers=None, **options):
        return self.http.request(method, path, headers=self.headers | (headers or {}), **options)

    def get(self, path, **params):
        return self.request("GET", path, params=params or None)

    def post(self, path, **body):
        return self.request("POST", path, json=body)

    def command(self, match, name, **body):
        return self.post(f"/matches/{match['id']}/{name}", **body)

    def create(self, **body):
        return ok(self.post("/matches", **body), 201)

    def join(self, match, **body):
        return ok(self.post("/matches/join", code=match["code"], **body))

    def see(self, match, **params):
        return ok(self.get(f"/matches/{match['id']}", **params))

    def update(self, match, **params):
        return ok(self.get(f"/matches/{match['id']}/events", **params))

    def events(self, match):
        events = []
        while (update := self.update(match, after=len(events)))["events"]:
            events += update["events"]
        return events

    def move(self, match, move=None):
        """Make a move, by default the first legal one. `match` must be this person's view on their turn."""
        move = move or match["you"]["legal_moves"][0]
        return ok(self.command(match, "moves", turn=match["turn"]["number"], move=move))

    def await_turn(self, match):
        """Wait until it is this person's turn or the match is over. It needs a real server."""
        while match["status"] in ("waiting", "playing") and not match["you"]["legal_moves"]:
            update = self.update(match, after=match["seq"], wait=30)
            assert update["events"], "nothing happened for 30 s"
            match = update["match"]
        return match

    def finish(self, match):
        """Play the match to its end. It needs a real server."""
        while (match := self.await_turn(match))["status"] == "playing":
            match = self.move(match)
        return match

    def stream(self, match, headers=None, **params):
        return stream(self.http, f"/matches/{match['id']}/stream", self.headers | (headers or {}), params)


@contextmanager
def stream(http, url, headers=None, params=None):
    """Open a stream, and yield an iterator over its Updates."""
    with http.stream("GET", url, headers=headers, params=params or None) as response:
        assert response.status_code in (200, 204), response.read()
        yield updates_in(response)


def updates_in(response):
    # httpx's iter_lines would also split at U+2028, which is not a line break in server-sent events.
    pending = b""
    for chunk in response.iter_bytes():
        *messages, pending = (pending + chunk).split(b"\n\n")
        for message in messages:
            fields = dict(line.split(b": ", 1) for line in message.split(b"\n"))
            if b"data" in fields:
                update = json.loads(fields[b"data"])
                contract.check_shape("Update", update)
                assert int(fields[b"id"]) == update["match"]["seq"]
                assert b"event" not in fields
                yield update


def seat_people(http, count, **body):
    """Create a match of `count` people. Return them by seat, and the match as the last one sees it."""
    people = [Person(http, f"Player {seat}") for seat in range(count)]
    match = people[0].create(**{"players": count, **body})
    for person in people[1:]:
        match = person.join(match)
    return people, match


def on_turn(people, match):
    """Return the person whose turn it is, and the match as they see it."""
    person = people[people[0].see(match)["turn"]["seat"]]
    return person, person.see(match)


def at_once(jobs):
    """Start all the jobs at the same moment, each on its own thread. Return their results in order."""
    barrier = Barrier(len(jobs))

    def run(job):
        barrier.wait()
        try:
            return job()
        finally:
            connections.close_all()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))
