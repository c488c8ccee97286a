import pytest
import yaml

from tests.clients.growth import newer_server
from tests.support.contract import document
from tests.support.processes import ROOT

BASELINES = {"1.0": ROOT / "tests/spec/baseline.yaml", "1.1": ROOT / "tests/spec/baseline-1.1.yaml"}


@pytest.fixture(scope="module", params=[*BASELINES, "served"])
def source(request, server):
    """The address or the file of a document to generate from, and what it holds."""
    if baseline := BASELINES.get(request.param):
        return baseline, yaml.load(baseline.read_text(encoding="utf-8"), Loader=yaml.CSafeLoader)
    return f"{server.url}/api/v1/openapi.json", document()


@pytest.fixture
def newer_than_source(server, source):
    # These clients keep event types apart, so a new one may even reuse a field's name for another type.
    with newer_server(server, source[1], seat="?") as url:
        yield url
