"""Running other people's tools and the programs that use their output."""

import json
import os
import subprocess
import sys
from pathlib import Path

from tests.clients.growth import NEW, NEW_EVENT
from tests.support.apps import Club
from tests.support.client import connect, ok
from tests.support.processes import clean_env

# The generator formats its output with the ruff that it finds on the path.
PATH = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])


def run(*command, cwd=None, **env):
    """Gives all that it printed. It must succeed."""
    done = subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env=clean_env(**{"PATH": PATH, "no_proxy": "127.0.0.1", **env}),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    assert done.returncode == 0, done.stdout
    return done.stdout


def check_whole_match(output, grown=True):
    """Every generated client's program prints this summary. `grown` is for a match on a newer server."""
    seen = json.loads(output)
    assert seen["status"] == "finished"
    assert seen["wins"][seen["winner"]] == 2
    assert seen["replayed_wins"] == seen["wins"]
    assert seen["turns"] == list(range(1, len(seen["turns"]) + 1))
    assert seen["cards"] == 32 * len(seen["decks"]) > 0
    assert set(seen["decks"]) == {32}
    assert set(seen["unknown"]) == ({NEW_EVENT} if grown else set())
    assert seen["refusal"] == (NEW if grown else "") + "stale_turn"
    return seen


def check_organising(server, *command, cwd=None):
    """Run a generated client's `organise` program as a new app, and compare its summary with the server."""
    with connect(server.url) as http:
        app = Club.on(server, http).api
        seen = json.loads(run(*command, server.url, app.token, cwd=cwd))
        ids = [match["id"] for match in ok(app.get("/app/matches"))["results"]]
    assert seen["statuses"] == ["waiting", "playing", "abandoned"]
    assert (len(ids), seen["pages"]) == (5, [ids[:2], ids[2:4], ids[4:]])
