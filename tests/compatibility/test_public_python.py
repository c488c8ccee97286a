"""What docs/python.md calls public keeps its paths and signatures."""

import json
import re
import sys
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name

import pytest

from septica_server.celery import app
from tests.clients.programs import run
from tests.compatibility.public_python import parameters_of
from tests.support.processes import ROOT

RELEASES = {"1.0": "public_python.json", "1.1": "public_python-1.1.json"}


def keeps(old, new):
    """Every old call still binds the same way."""
    same = all(was[:2] == now[:2] and was[2] <= now[2] for was, now in zip(old, new, strict=False))
    return same and len(new) >= len(old) and all(optional for *_, optional in new[len(old) :])


@pytest.mark.parametrize("release", RELEASES)
def test_every_released_name_is_there_and_takes_the_same_calls(release):
    released = json.loads(Path(__file__).with_name(RELEASES[release]).read_text())
    found = {path: resolve_name(path) for path in released}
    assert [
        path for path, old in released.items() if old and not keeps(old, parameters_of(found[path]))
    ] == []


@pytest.mark.parametrize(
    ("new", "kept"),
    [
        (lambda a, b=1, c=2: 0, True),
        (lambda a, b=1, *, c: 0, False),
        (lambda a: 0, False),
        (lambda a, c=1: 0, False),
        (lambda a, b: 0, False),
    ],
)
def test_a_changed_signature_is_noticed(new, kept):
    assert keeps(parameters_of(lambda a, b=1: 0), parameters_of(new)) == kept


def test_the_apps_and_tasks_keep_their_names():
    import_module("bots.tasks")
    assert {"septica.attend", "septica.advise"} <= app.tasks.keys()
    assert (
        run(
            sys.executable,
            "-c",
            "from septica_server.asgi import application; print(callable(application))",
            cwd=ROOT,
            DATABASE_URL="postgresql://unused/unused",
            SEPTICA_SECRET_KEY="unused",
        )
        == "True\n"
    )


def test_the_example_prints_what_the_page_shows():
    code, shown = re.findall(r"```\w*\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.DOTALL)[:2]
    assert run(sys.executable, "-c", code, cwd=ROOT) == shown
