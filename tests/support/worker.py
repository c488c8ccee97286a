"""Runs queued Celery tasks one by one on the test's own thread, in place of a worker."""

from datetime import UTC, datetime

from django.utils import timezone

from bots import queues
from games import registry
from games.models import Uptime
from games.tournaments.services import director
from septica_server.celery import app


def up_until_now():
    """Record that a web process has been up all along, since no clock runs out otherwise."""
    Uptime(id=1, beat_at=timezone.now(), back_at=datetime(2000, 1, 1, tzinfo=UTC)).save()


def take_tasks():
    """Empty the queues, and give the (name, arguments) in them, quick work first."""
    return list(iter(_next_task, None))


def run_tasks():
    """Run tasks until the queues are empty, and return how many were run."""
    count = 0
    while task := _next_task():
        app.tasks[task[0]](*task[1])
        count += 1
    return count


def run_sweeper_jobs():
    for job in registry.sweeper_jobs:
        job()


def _next_task():
    with app.pool.acquire() as connection:
        messages = (connection.default_channel.basic_get(queue, no_ack=True) for queue in queues.WEIGHTS)
        message = next(filter(None, messages), None)
    return message and (message.headers["task"], message.decode()[0])


def play_on(people, match, done=lambda match: False):
    """Play the first legal move for each person (a dict or list by seat), and the computers' turns, until the
    match is over or `done`. Gives the match as the first person sees it."""
    first = next(iter(people.values())) if isinstance(people, dict) else people[0]
    while True:
        run_tasks()
        match = first.see(match)
        if match["status"] != "playing" or done(match):
            return match
        mover = people[match["turn"]["seat"]]
        mover.move(match if mover is first else mover.see(match))


def run_director():
    """Do all the tournaments' due work, and the computers' moves, on the test's own thread."""
    run_tasks()
    for _ in range(1000):
        if not (due := director.due_tournaments()):
            return
        for tournament_id in due:
            director.advance(tournament_id)
        run_tasks()
    raise AssertionError("a tournament is due for ever")
