import pytest

from tests.support.servers import Cluster


@pytest.fixture
def cluster(tmp_path, postgres, redis):
    """Makes a scaled-out deployment on a new database. Use it in a `with`."""

    def make(database_url=None, **options):
        return Cluster(tmp_path, database_url or postgres.new_database(), redis.url, **options)

    return make
