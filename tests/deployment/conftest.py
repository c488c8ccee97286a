import subprocess

import pytest

from tests.conftest import or_skip
from tests.support.servers import Cluster
from tests.support.stores import program


@pytest.fixture
def cluster(tmp_path, postgres, redis):
    """Makes a scaled-out deployment on a new database. Use it in a `with`."""

    def make(database_url=None, **options):
        return Cluster(tmp_path, database_url or postgres.new_database(), redis.url, **options)

    return make


@pytest.fixture(scope="session")
def certificate(tmp_path_factory):
    """A self-signed certificate for localhost, and its key."""
    folder = tmp_path_factory.mktemp("tls")
    files = folder / "certificate.pem", folder / "key.pem"
    with or_skip():
        command = [
            program("openssl"),
            "req",
            "-x509",
            "-newkey",
            "rsa:2048",
            "-nodes",
            "-subj",
            "/CN=localhost",
        ]
    command += ["-addext", "subjectAltName=DNS:localhost", "-out", files[0], "-keyout", files[1]]
    subprocess.run(command, check=True, capture_output=True)
    return files
