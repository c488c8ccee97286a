import os
from contextlib import contextmanager
from datetime import UTC, datetime

import httpx
import pytest
import time_machine
from django.conf import settings as django_settings
from django.core.wsgi import get_wsgi_application
from django.db import connections

from games import registry
from games.limits import leases, rates
from games.live import presence
from games.matches import attended_tables
from septica_server import databases
from septica_server.runtime.sweeper import Sweeper
from tests.support import stores
from tests.support.client import Person, connect
from tests.support.servers import EmbeddedServer
from tests.support.worker import run_tasks, take_tasks, up_until_now


def pytest_addoption(parser):
    parser.addoption("--postgresql", action="store_true", help="run only the database tests, on PostgreSQL")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--postgresql"):
        items[:] = [
            item
            for item in items
            if {"db", "transactional_db"} & set(item.fixturenames) or item.get_closest_marker("django_db")
        ]


def waits_for_postgresql(item):
    """Whether this test is left to `make test-postgresql`."""
    return item.get_closest_marker("postgresql_only") and not item.config.getoption("--postgresql")


def pytest_runtest_setup(item):
    if waits_for_postgresql(item):
        pytest.skip("It cannot fail on SQLite, so it runs only with --postgresql.")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and os.environ.get("FAIL_ON_SKIP") and not waits_for_postgresql(item):
        report.outcome, report.longrepr = "failed", f"Skipped, with FAIL_ON_SKIP set: {report.longrepr}"
    return report


@contextmanager
def or_skip():
    try:
        yield
    except stores.NotInstalled as missing:
        pytest.skip(str(missing))


@pytest.fixture(scope="session")
def postgres():
    with or_skip(), stores.Postgres("fsync=off") as server:
        yield server


@pytest.fixture
def redis(tmp_path):
    with or_skip(), stores.Redis(tmp_path) as server:
        yield server


@pytest.fixture(scope="session")
def django_db_modify_db_settings(request):
    if request.config.getoption("--postgresql"):
        url = request.getfixturevalue("postgres").url()
        django_settings.DATABASES["default"].update(databases.postgresql(url))
        django_settings.DATABASES["default"]["TEST"]["NAME"] = None
        connections["default"] = connections.create_connection("default")


@pytest.fixture(scope="session")
def application():
    return get_wsgi_application()


@pytest.fixture
def http(transactional_db, application):
    """The API in this process, with real commits. Computers move when the test calls `run_tasks`."""
    rates._windows.clear()
    leases._held.clear()
    presence._online_until.clear()
    attended_tables._reuse_until = 0
    take_tasks()
    with connect("http://testserver", httpx.WSGITransport(application)) as client:
        yield client


@pytest.fixture
def fix_deal():
    """Gives a function that makes every later deal the one that it is given."""
    deals = []

    def source(state):
        return deals[-1] if deals else None

    registry.deal_sources.register(source)
    yield deals.append
    registry.deal_sources.unregister(source)


@pytest.fixture
def ana(http):
    return Person(http, "Ana")


@pytest.fixture
def bogdan(http):
    return Person(http, "Bogdan")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A real embedded server, shared by the tests that neither stop nor fill it."""
    with EmbeddedServer(tmp_path_factory.mktemp("server"), SEPTICA_LIMIT_GUESTS="100000/60") as running:
        yield running


@pytest.fixture
def wait(http):
    """Let seconds pass on a stopped clock, then have the sweeper and the worker do what is due.

    The server counts as up all that time, unless the test writes the heartbeats by itself.
    """
    with time_machine.travel(datetime(2030, 1, 1, tzinfo=UTC), tick=False) as clock:

        def passing(seconds, work=True, heartbeat=True):
            clock.shift(seconds)
            if heartbeat:
                up_until_now()
            if work:
                Sweeper().sweep()
                run_tasks()

        yield passing
