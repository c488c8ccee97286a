import uuid
from datetime import timedelta

import pytest
import time_machine
from django.db import connection
from django.utils import timezone

from bots import players, tasks
from games import metrics
from septica_server.runtime import sweeper
from tests.support.worker import run_tasks, take_tasks


@pytest.fixture
def match(ana):
    """With the computer on turn, and its task lost."""
    made = ana.create(bots=[{"level": "beginner", "style": "cautious"}])
    made = ana.move(made) if made["you"]["legal_moves"] else made
    assert take_tasks() == [("septica.attend", [made["id"], made["turn"]["number"]])]
    return made


def test_a_stale_doubled_or_orphaned_task_does_nothing(ana, match):
    turn = match["turn"]["number"]
    for arguments in [(match["id"], turn + 1), (str(uuid.uuid4()), 1)]:
        tasks.run_due_action(*arguments)
    assert ana.see(match) == match
    tasks.run_due_action(match["id"], turn)
    tasks.run_due_action(match["id"], turn)
    assert ana.see(match)["turn"]["number"] == turn + 1


def test_a_bot_gets_its_own_seats_view_and_thinks_outside_any_transaction(ana, match, monkeypatch):
    asked = []

    def choose(view, bot, seed):
        asked.append((view["you"]["seat"], bot.level, bot.style, connection.in_atomic_block, set(view)))
        return view["you"]["legal_moves"][0]

    monkeypatch.setattr(players, "choose", choose)
    tasks.run_due_action(match["id"], match["turn"]["number"])
    assert asked == [(1, "beginner", "cautious", False, set(match))]


@pytest.mark.parametrize("choose", [lambda *_: 1 / 0, lambda *_: "ZZ"])
def test_when_a_bot_fails_it_is_logged_and_a_legal_move_is_played(ana, match, monkeypatch, caplog, choose):
    monkeypatch.setattr(players, "choose", choose)
    tasks.run_due_action(match["id"], match["turn"]["number"])
    assert ana.events(match)[-1]["by"] == "bot"
    assert "beginner/cautious" in caplog.text


def test_the_sweeper_queues_a_lost_turn_once_and_then_backs_off(ana, match, monkeypatch):
    sweeping, began = sweeper.Sweeper(), timezone.now()

    def sweep_at(seconds):
        with monkeypatch.context() as patch, time_machine.travel(began + timedelta(seconds=seconds)):
            patch.setattr(sweeper.time, "monotonic", lambda: seconds)
            return sweeping.sweep()

    assert [sweep_at(seconds) for seconds in (-1, 2, 2.5, 3, 4.5, 5, 9, 13)] == [0, 1, 0, 1, 0, 1, 1, 1]
    assert metrics.OVERDUE_TURNS._value.get() == 1
    run_tasks()
    assert ana.see(match)["you"]["legal_moves"]
    assert sweep_at(60) == 0
