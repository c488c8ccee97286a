"""The ways in that the README gives, from the last commit, each in a new environment."""

import json
import re
import subprocess
import sys

import pytest

from tests.support.client import Person, connect
from tests.support.processes import NEWEST_PYTHON, ROOT, Process, clean_env, free_port
from tests.support.servers import EmbeddedServer

pytestmark = pytest.mark.timeout(900)


def run(*command, **options):
    subprocess.run(command, check=True, env=clean_env(), **options)


def use(url):
    with connect(url) as http:
        ana = Person(http)
        assert ana.finish(ana.create(bots=[{"level": "expert"}]))["status"] == "finished"
        pages = ["/", "/api/docs", "/api/v1/openapi.json", "/admin/login/"]
        files = ["/static/docs/start.js", "/static/table/index.html", "/static/admin/css/base.css"]
        assert {path: http.get(url + path).status_code for path in pages + files} == dict.fromkeys(
            pages + files, 200
        )


@pytest.fixture
def clone(tmp_path):
    run("git", "clone", "--quiet", ROOT, tmp_path / "clone")
    return tmp_path / "clone"


def test_make_run_in_a_fresh_clone(clone, tmp_path):
    run("make", ".venv/run.stamp", cwd=clone)
    port, ready = free_port(), "is ready\nhas warmed up"
    with Process(["make", "run", f"PORT={port}"], tmp_path / "log", ready, cwd=clone, env=clean_env()):
        use(f"http://127.0.0.1:{port}")
        # The admin's first commands, with the answers that a person would type given beforehand.
        script = re.search("```sh\n(.*?)\n```", (clone / "docs/admin.md").read_text(), re.DOTALL)[1]
        run("sh", "-ec", f"{script} --no-input --username a --email a@example.org; septica verify", cwd=clone)
    assert subprocess.check_output(["git", "status", "--porcelain"], cwd=clone) == b""


def newest_python():
    if not NEWEST_PYTHON.exists():
        pytest.skip("the newest Python is not installed; .ci/run does that")
    return NEWEST_PYTHON


@pytest.mark.parametrize(("source", "python"), [("wheel", "newest"), ("git", "this")])
def test_pip_install_then_serve_from_any_folder(clone, tmp_path, source, python):
    package = f"git+{clone.as_uri()}"
    if source == "wheel":
        run(sys.executable, "-m", "build", "--wheel", "--no-isolation", clone)
        (package,) = (clone / "dist").glob("*.whl")
    run(newest_python() if python == "newest" else sys.executable, "-m", "venv", tmp_path / "env")
    run(tmp_path / "env/bin/pip", "install", "--quiet", package)
    typed = {file.parent.name for file in (tmp_path / "env").rglob("site-packages/*/py.typed")}
    assert {"septica_server", "games", "bots"} <= typed
    with EmbeddedServer(tmp_path, [tmp_path / "env/bin/septica"]) as server:
        use(server.url)


def test_the_guide_to_training_runs_without_django(clone, server):
    page = (clone / "docs/training-bots.md").read_text()
    *scripts, (_, example) = re.findall(r"```(sh|python)\n(.*?)```", page, re.DOTALL)
    script = "".join(code for _, code in scripts)
    env = clean_env(SERVER=server.url, no_proxy="127.0.0.1")
    measured, rated, ranked = subprocess.check_output(["sh", "-ec", script], cwd=clone, env=env).splitlines()
    assert json.loads(measured)["share"] > 0.75
    assert re.fullmatch(rb"Rated \d+ after 10 matches\.", rated)
    assert ranked == b"Rank 1 among programs."
    python = clone / "agent/bin/python"
    run(python, "-c", example, cwd=clone.parent)
    run(python, "-m", "bots.arena", "expert", "medium", "--games", "2", "--jobs", "1", cwd=clone.parent)
    assert not list((clone / "agent").glob("lib/*/site-packages/django"))
