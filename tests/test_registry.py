"""A feature that the server knows nothing about can plug into it."""

import pytest

from games import registry
from games.infrastructure.locks import Lock
from games.models import Event, Player
from septica_server.runtime import maintenance
from tests.support.client import ok, on_turn, seat_people


@pytest.fixture
def plug_in():
    plugged = []

    def register(hooks, hook, **options):
        hooks.register(hook, **options)
        plugged.append((hooks, hook))

    yield register
    for hooks, hook in plugged:
        hooks.unregister(hook)


def test_hooks_run_in_the_order_of_their_locks_whatever_the_order_of_registering():
    hooks = registry.Hooks()
    hooks.register("ratings", takes=Lock.RATINGS)
    hooks.register("match", takes=Lock.MATCH)
    hooks.register("none")
    hooks.register("match", takes=Lock.MATCH)
    assert list(hooks) == ["none", "match", "ratings"]


def test_a_transaction_hook_is_stored_with_the_move_or_not_at_all(http, plug_in):
    mover, match = on_turn(*seat_people(http, 2))
    failures = [ZeroDivisionError()]

    def write():
        Player.objects.create(name="Written by the hook")
        if failures:
            raise failures.pop()

    def stored():
        return Event.objects.filter(type="move_made").count(), Player.objects.count()

    plug_in(registry.transaction_hooks, lambda before, update: write)
    move = {"turn": match["turn"]["number"], "move": match["you"]["legal_moves"][0]}
    # The test client would hold the answer to the OpenAPI document, which lists no 500.
    mover.http.event_hooks["response"] = []
    assert (mover.command(match, "moves", **move).status_code, stored()) == (500, (0, 2))
    assert (mover.command(match, "moves", **move).status_code, stored()) == (200, (1, 3))


def test_a_feature_is_told_of_a_deleted_player(ana, plug_in):
    deleted = []
    plug_in(registry.player_deleted, deleted.append)
    ok(ana.get("/players/me"))
    ana.request("DELETE", "/players/me")
    assert deleted == [ana.id]


def test_a_sweeper_job_is_called_again_while_it_has_more_to_do(db, plug_in, monkeypatch):
    batches, clock = [False, False, True], [0.0]
    monkeypatch.setattr(maintenance.time, "monotonic", lambda: clock[0])
    plug_in(registry.sweeper_jobs, batches.pop)
    jobs = maintenance.Maintenance()
    clock[0] += maintenance.INTERVAL_SECONDS
    for _ in range(5):
        jobs.run_if_due()
    assert batches == [False]
