"""A web process seldom walks old objects, so a request must leave no cycle: one could hold its body."""

import gc
import json
import sys
import weakref
from collections import Counter

import pytest
from django.db import connection

from games.storage import store
from septica_server.runtime import garbage
from septica_server.runtime.gateway import Gateway
from tests.support.client import on_turn, seat_people
from tests.support.positions import record

RECORD = record("KH KS 9D JC", "7C 10D QH 8S")
ILLEGAL = RECORD | {"games": [RECORD["games"][0] | {"moves": ["gata"]}]}


@pytest.fixture
def table(http):
    return on_turn(*seat_people(http, 2))


def send(path, token, body):
    """The status, and the kinds of object that only a collection would free."""
    body = body if isinstance(body, bytes) else json.dumps(body).encode()
    headers = [(b"authorization", f"Bearer {token}".encode())]
    scope = {"method": "POST", "path": f"/api/v1/{path}", "query_string": b"", "headers": headers}
    gateway = Gateway()
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        status = gateway._respond(scope, body, len(body), False)[0].status_code
        gc.collect()
        return status, Counter(type(each).__name__ for each in gc.garbage)
    finally:
        gc.set_debug(0)
        gc.garbage.clear()


def test_a_move_leaves_none_and_nor_does_sending_it_again(table):
    mover, match = table
    move = {"turn": 1, "move": match["you"]["legal_moves"][0]}
    # The second is the first to read a stored move, and builds the decoder.
    first, _, again = (send(f"matches/{match['id']}/moves", mover.token, move) for _ in range(3))
    assert first == again == (200, {})


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        ("matches/{id}/moves", b"{nonsense", 400),
        ("matches/{id}/moves", b"\xff\xff\xff", 400),
        ("matches/{id}/moves", {"turn": "x", "odd": 1}, 400),
        ("matches/{id}/moves", {"turn": 99, "move": "KH"}, 409),
        ("matches/{id}/moves", {"turn": 1, "move": "gata"}, 422),
        ("matches/{id}/moves", b"[" * 99 + b"]" * 99, 413),
        ("replays", ILLEGAL, 422),
        ("replays", RECORD | {"games": [{"deck": [1]}]}, 400),
        ("replays", RECORD, 200),
        ("nowhere", {}, 404),
    ],
)
def test_other_answers_leave_none(table, path, body, status):
    mover, match = table
    assert send(path.format(id=match["id"]), mover.token, body) == (status, {})


def test_an_outage_leaves_none(table, monkeypatch):
    def fail(*_):
        with connection.wrap_database_errors:
            raise connection.Database.OperationalError

    mover, match = table
    monkeypatch.setattr(store, "append", fail)
    move = {"turn": 1, "move": match["you"]["legal_moves"][0]}
    assert send(f"matches/{match['id']}/moves", mover.token, move) == (503, {})


@pytest.mark.parametrize(("wrong", "status"), [({}, 200), ({"turn": 99}, 409), ({"move": "ZZ"}, 400)])
def test_a_move_on_a_recalled_match_leaves_none(http, wrong, status):
    people = seat_people(http, 2)
    for _ in range(2):
        mover, match = on_turn(*people)
        mover.move(match)
    mover, match = on_turn(*people)
    move = {"turn": 3, "move": match["you"]["legal_moves"][0], **wrong}
    assert send(f"matches/{match['id']}/moves", mover.token, move) == (status, {})


class Cycle:
    def __init__(self):
        self.itself = self


def test_a_tick_frees_new_cycles_and_walks_the_old_only_when_memory_has_doubled(monkeypatch):
    monkeypatch.setattr(garbage, "_live_blocks", sys.getallocatedblocks())
    gc.disable()
    try:
        kept = Cycle()
        new, old = weakref.ref(Cycle()), weakref.ref(kept)
        garbage.tick(0)
        del kept
        garbage.tick(0)
        assert (new(), bool(old())) == (None, True)
        grown = [object() for _ in range(sys.getallocatedblocks() + 10_000)]
        garbage.tick(0)
        assert grown
        assert old() is None
    finally:
        gc.enable()
