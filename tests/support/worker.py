"""A worker's job done step by step on the test's own thread, from the messages really published."""

from queue import Empty

from septica_server.celery import app


def take_tasks():
    """Empty the queue, and give the (name, arguments) in it in the order that a worker would get them."""
    return list(iter(_next_task, None))


def run_tasks():
    """Until the queue is empty. Gives the number run."""
    count = 0
    while task := _next_task():
        app.tasks[task[0]](*task[1])
        count += 1
    return count


def _next_task():
    with app.pool.acquire() as connection:
        try:
            message = connection.default_channel.basic_get("septica", no_ack=True)
        except Empty:
            return None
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
