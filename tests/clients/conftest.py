import pytest

from tests.clients.relay import from_a_newer_version, relay


@pytest.fixture
def newer_server(server):
    """The address of a server that sends fields and events which the document does not have."""
    with relay(server, from_a_newer_version) as url:
        yield url
