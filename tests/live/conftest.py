import pytest

from tests.support.client import connect


@pytest.fixture
def http(server):
    with connect(server.url) as client:
        yield client
