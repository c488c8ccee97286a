"""A Python client generated from the released document and from the served one, with no edits."""

import shutil
import sys
from pathlib import Path

import pytest

from tests.clients.programs import check_organising, check_whole_match, run


@pytest.fixture(scope="module")
def folder(source, tmp_path_factory):
    parent = tmp_path_factory.mktemp("python")
    place, _ = source
    option = "--path" if isinstance(place, Path) else "--url"
    output = run("openapi-python-client", "generate", option, place, "--fail-on-warning", cwd=parent)
    assert output.strip() == f"Generating {parent / 'septica-client'}"
    # The released documents have neither check-ins nor `next_cursor`.
    for name in ["play.py"] if isinstance(place, Path) else ["play.py", "organise.py"]:
        shutil.copy(Path(__file__).parent / "python" / name, parent / "septica-client")
    return parent / "septica-client"


def test_it_plays_a_whole_match_on_a_newer_server(folder, newer_than_source):
    check_whole_match(run(sys.executable, "play.py", newer_than_source, cwd=folder))


@pytest.mark.parametrize("source", ["served"], indirect=True)
def test_it_runs_a_check_in_and_pages_through_a_list(folder, server):
    check_organising(server, sys.executable, "organise.py", cwd=folder)


def test_it_passes_mypy_strict(folder):
    run(sys.executable, "-m", "mypy", "--strict", "--config-file=", ".", cwd=folder)
