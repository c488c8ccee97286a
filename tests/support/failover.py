"""A Redis and a PostgreSQL that each have a replica, and can fail over to it again and again."""

import shutil
import signal
import socket
import socketserver
import threading
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psycopg
from redis import Redis as RedisClient

from tests.support.processes import free_port, until
from tests.support.stores import Postgres, Redis


class _Relay(socketserver.BaseRequestHandler):
    def handle(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.server.target())) as upstream:
            for end in (self.request, upstream):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            threading.Thread(target=_copy, args=(upstream, self.request), daemon=True).start()
            _copy(self.request, upstream)


def _copy(source, destination):
    with suppress(OSError):
        while data := source.recv(65536):
            destination.sendall(data)
    with suppress(OSError):
        destination.shutdown(socket.SHUT_RDWR)


class _MovingAddress(socketserver.ThreadingTCPServer):
    """Acts like a DNS name: a new connection goes to the port that `target()` gives, and an old one stays."""

    daemon_threads, request_queue_size = True, 128

    def __init__(self, target):
        super().__init__(("127.0.0.1", free_port()), _Relay)
        self.target = target


class ReplicatedRedis:
    """A primary and a replica behind one address, as a managed service has them. Use it in a `with`."""

    def __init__(self, folder):
        folders = [Path(folder) / f"redis-{number}" for number in range(2)]
        for each in folders:
            each.mkdir()
        # A replica would otherwise save what it receives, and come back from a restart with old data.
        options = ["--repl-diskless-sync-delay", 0, "--repl-diskless-load", "swapdb"]
        self.primary, self.replica = (Redis(each, *options) for each in folders)

    def fail_over(self):
        """Promote the replica and demote the primary, which keeps its connections open."""
        self.primary, self.replica = self.replica, self.primary
        with RedisClient.from_url(self.primary.url) as client:
            client.replicaof("NO", "ONE")
        self._attach_replica()

    @contextmanager
    def failing_over(self):
        """Fail over, as one of the faults in a `with`. There is nothing to undo."""
        self.fail_over()
        yield

    def _attach_replica(self):
        with RedisClient.from_url(self.replica.url) as client:
            client.replicaof("127.0.0.1", self.primary.port)

    def __enter__(self):
        with ExitStack() as stack:
            stack.enter_context(self.primary)
            stack.enter_context(self.replica)
            self._attach_replica()
            address = stack.enter_context(_MovingAddress(lambda: self.primary.port))
            threading.Thread(target=address.serve_forever, daemon=True).start()
            stack.callback(address.shutdown)
            self.url = f"redis://127.0.0.1:{address.server_address[1]}/0"
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()


class ReplicatedPostgres:
    """A primary and a streaming replica, both named in the URL. Use it in a `with`."""

    def __init__(self, *settings, synchronous):
        # Commits wait for a synchronous replica, which by default takes 5 s to find a restarted primary.
        settings = (*settings, "wal_retrieve_retry_interval=200ms")
        self.primary, self.replica = Postgres(*settings), Postgres(*settings)
        self._synchronous = synchronous

    def new_database(self):
        hosts = ",".join(f"127.0.0.1:{each.port}" for each in (self.primary, self.replica))
        return self.primary.new_database().replace(f"127.0.0.1:{self.primary.port}", hosts)

    def cut_off_replica(self):
        """Let the replica catch up, and then stop it, so that it lacks whatever is committed from now on."""
        position = _value(self.primary, "SELECT pg_current_wal_lsn()::text")
        until(lambda: _value(self.replica, f"SELECT pg_last_wal_replay_lsn() >= '{position}'"))
        self.replica.stop()

    def fail_over(self):
        """Crash the primary and promote the replica."""
        self.primary.stop(signal.SIGQUIT)
        self.primary, self.replica = self.replica, self.primary
        if self.primary.child.poll() is not None:
            self.primary.start()
        # Like a cluster manager, we let the new primary commit alone until it has a replica again.
        _set_synchronous_replicas(self.primary, "")
        assert _value(self.primary, "SELECT pg_promote()")

    @contextmanager
    def failing_over(self):
        """Fail over, and on the way out make the old primary the new one's replica."""
        self.fail_over()
        try:
            yield
        finally:
            self._rebuild_replica()

    def _rebuild_replica(self):
        shutil.rmtree(self.replica.data)
        self.replica.copy_from(self.primary)
        self.replica.start()
        if self._synchronous:
            _set_synchronous_replicas(self.primary, "*")
            self.wait_until_synchronous()

    def wait_until_synchronous(self):
        streaming = (
            "SELECT count(*) FROM pg_stat_replication WHERE sync_state = 'sync' AND state = 'streaming'"
        )
        until(lambda: _value(self.primary, streaming), 60, "the replica becoming synchronous")
        # The replica holds all that was committed without it only once it has reached this point.
        position = _value(self.primary, "SELECT pg_current_wal_lsn()::text")
        until(lambda: _value(self.replica, f"SELECT pg_last_wal_receive_lsn() >= '{position}'"))

    def __enter__(self):
        with ExitStack() as stack:
            stack.push(self.replica)
            stack.enter_context(self.primary)
            self._rebuild_replica()
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()


def _value(postgres, query):
    with psycopg.connect(postgres.url(), autocommit=True) as connection:
        return connection.execute(query).fetchone()[0]


def _set_synchronous_replicas(postgres, names):
    with psycopg.connect(postgres.url(), autocommit=True) as connection:
        connection.execute(f"ALTER SYSTEM SET synchronous_standby_names = '{names}'")
        connection.execute("SELECT pg_reload_conf()")
