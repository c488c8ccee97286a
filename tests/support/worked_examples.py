"""Runs the manual's `console` blocks as a reader would, and compares the output with what the page shows."""

import json
import re
import shlex
import subprocess

from tests.support.apps import with_token
from tests.support.client import Person, ok
from tests.support.processes import SEPTICA

# A command starts after "$ " and continues on indented lines. Its output runs up to the next command.
_EXAMPLE = re.compile(r"^\$ (.*\n(?: .*\n)*)((?:(?!\$ ).*\n)*)", re.MULTILINE)
# The values of these fields are the same in every run. Other fields are compared only by type.
_FIXED_FIELDS = {"status", "title", "detail", "kind", "outcome", "rating", "rating_change", "label"}


def examples_in(page):
    """Return each command of the page with the output that is shown for it."""
    blocks = re.findall(r"^```console\n(.*?)^```$", page.read_text(), re.MULTILINE | re.DOTALL)
    return [example for block in blocks for example in _EXAMPLE.findall(block)]


class Reader:
    """Someone who has a guest's token, and who saves ids and tokens from each answer for later commands."""

    def __init__(self, server, http, folder):
        self.person, self.folder = Person(http), folder
        self.env = {**server.env, "SERVER": server.url, "TOKEN": self.person.token, "PLAYER": self.person.id}
        self.real_codes = {}

    def run(self, command, shown):
        for shown_code, real_code in self.real_codes.items():
            command = command.replace(shown_code, real_code)
        if "$MATCH/moves" in command:
            command = re.sub(r"--json '.*'", f"--json '{self._legal_move()}'", command)
        script = f'septica() {{ {shlex.join(SEPTICA)} "$@"; }}\n{command}'
        done = subprocess.run(
            ["bash", "-ec", script],
            cwd=self.folder,
            env=self.env,
            capture_output=True,
            text=True,
            timeout=120,
        )
        assert done.returncode == 0, done.stderr
        if shown.startswith("{"):
            self._remember(json.loads(done.stdout), json.loads(shown))
        return done.stdout

    def _legal_move(self):
        """Wait for the reader's turn and choose a move, because the real deal is not the page's."""
        match = self.person.await_turn(self.person.see({"id": self.env["MATCH"]}))
        return json.dumps({"turn": match["turn"]["number"], "move": match["you"]["legal_moves"][0]})

    def _check_in_by(self, link):
        """Do what the browser does for a member who opens an app's link and says that they are here."""
        http = self.person.http
        member = with_token(http, ok(http.post("/links/open", json={"code": link}), 201))
        member.join(member.see({"id": self.env["MATCH"]}))

    def _remember(self, answer, shown):
        if "token" in answer:
            self.person.token = answer["token"]
            self.env |= {"TOKEN": answer["token"], "PLAYER": answer["id"], "OTHER": self.env["PLAYER"]}
        if "key" in answer:
            self.env["APP_KEY"] = answer["key"]
        if "seats" in answer and "id" in answer:
            self.env["MATCH"] = answer["id"]
        if "team_size" in answer:
            self.env["TOURNAMENT"] = answer["id"]
        if "#/link/match/" in answer.get("url", ""):
            self._check_in_by(answer["url"])
        if shown.get("code") and answer.get("code"):
            self.real_codes[shown["code"]] = answer["code"]


def assert_shows(output, shown):
    """JSON must have every field that is shown. Other output must be the same apart from its numbers."""
    if shown.startswith("{"):
        _assert_has_fields(json.loads(output), json.loads(shown), "answer")
    else:
        assert re.sub(r"[\d.]+", "0", output) == re.sub(r"[\d.]+", "0", shown)


def _assert_has_fields(real, shown, path):
    if path.rpartition(".")[2] in _FIXED_FIELDS:
        assert real == shown, path
    # Which fields are null, and how long a list is, depends on the deal.
    if real is None or shown is None:
        return
    assert type(real) is type(shown), path
    if isinstance(shown, dict):
        for name, value in shown.items():
            assert name in real, f"{path}.{name} is not in {real}"
            _assert_has_fields(real[name], value, f"{path}.{name}")
    elif isinstance(shown, list):
        for index, (real_item, shown_item) in enumerate(zip(real, shown, strict=False)):
            _assert_has_fields(real_item, shown_item, f"{path}[{index}]")
