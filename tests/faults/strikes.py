"""Faults in processes that the test started. Each lasts for its `with`."""

import signal
from contextlib import ExitStack, contextmanager, suppress

import psutil
import psycopg
from redis import Redis

from tests.support.processes import children_of, free_port, is_gone, until


@contextmanager
def ended(process, how=signal.SIGKILL):
    children = children_of(process)
    process.stop(how)
    try:
        yield
    finally:
        # A supervisor's children end by themselves when it dies, and hold its port until then.
        until(lambda: all(map(is_gone, children)), what="the children ending")
        process.start()


@contextmanager
def frozen(process):
    """Stop a process and its children."""
    with ExitStack() as stack:
        stack.enter_context(frozen_ids([process.pid]))
        stack.enter_context(frozen_ids([child.pid for child in psutil.Process(process.pid).children()]))
        yield


@contextmanager
def killed_child(web):
    """Kill one child of `web --processes`. The supervisor has to start another by itself."""
    until(lambda: children_of(web))[0].kill()
    yield


@contextmanager
def frozen_child(web):
    with frozen_ids([until(lambda: children_of(web))[0].pid]):
        yield


@contextmanager
def frozen_ids(ids):
    def send(how):
        for each in ids:
            with suppress(psutil.NoSuchProcess):
                psutil.Process(each).send_signal(how)

    send(signal.SIGSTOP)
    try:
        yield
    finally:
        send(signal.SIGCONT)


@contextmanager
def full_redis(redis):
    with Redis.from_url(redis.url) as client:
        client.config_set("maxmemory", 1)
        try:
            yield
        finally:
            client.config_set("maxmemory", 0)


@contextmanager
def read_only_redis(redis):
    """Make Redis the replica of a primary that is not there."""
    with Redis.from_url(redis.url) as client:
        client.replicaof("127.0.0.1", free_port())
        try:
            yield
        finally:
            client.replicaof("NO", "ONE")


@contextmanager
def read_only_postgresql(postgres):
    with psycopg.connect(postgres.url(), autocommit=True) as connection:
        connection.execute("SET default_transaction_read_only = off")

        def turn(value):
            connection.execute(f"ALTER SYSTEM SET default_transaction_read_only = {value}")
            connection.execute("SELECT pg_reload_conf()")

        turn("on")
        try:
            yield
        finally:
            turn("off")


@contextmanager
def locked(database_url, match_ids):
    with psycopg.connect(database_url) as connection:
        connection.execute("SELECT 1 FROM games_match WHERE id = ANY(%s::uuid[]) FOR UPDATE", [match_ids])
        yield
