import pytest

from tests.conftest import or_skip
from tests.support.client import connect
from tests.support.servers import Cluster
from tests.support.stores import Redis


@pytest.fixture(scope="session")
def running(tmp_path_factory, postgres):
    """One web process, one worker and the sweeper. A test heals whatever it strikes."""
    folder = tmp_path_factory.mktemp("faults")
    settings = {"SEPTICA_LIMIT_GUESTS": "100000/60", "SEPTICA_LIMIT_OPEN_MATCHES": 1000}
    with (
        or_skip(),
        Redis(folder) as redis,
        Cluster(folder, postgres.new_database(), redis.url, webs=1, **settings) as cluster,
    ):
        cluster.redis, cluster.url, cluster.worker = redis, cluster.webs[0].url, cluster.workers[0]
        cluster.database_url = cluster.env["DATABASE_URL"]
        yield cluster


@pytest.fixture
def http(running):
    with connect(running.url) as client:
        yield client
