"""Every code block of the client guides is run, or is part of a program that is run.

tests/test_docs.py runs the `console` blocks.
"""

import json
import re
import shlex
import shutil

import pytest

from games.http.problems import STATUS
from tests.clients.programs import run
from tests.support.client import Person, connect
from tests.support.processes import ROOT, SEPTICA

DOCS = ROOT / "docs"
PAGES = ("clients.md", "errors.md", "records.md", "words-and-pictures.md", "writing-bots.md")
GUIDE = "".join((DOCS / page).read_text(encoding="utf-8") for page in PAGES)
BLOCKS = re.findall(r"^```(\w*)\n(.*?)^```$", GUIDE, re.MULTILINE | re.DOTALL)
COMMANDS = [text for language, text in BLOCKS if language == "sh"]
needs_curl = pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed")


@pytest.fixture
def shell(server, tmp_path):
    """Runs the guide's one command that contains these words."""
    (tmp_path / "docs").symlink_to(DOCS)

    def run_command(words, **env):
        [command] = [command for command in COMMANDS if words in command]
        script = f'septica() {{ {shlex.join(SEPTICA)} "$@"; }}\n{command}'
        env |= {"SERVER": server.url, "SEPTICA_DATA_DIR": tmp_path / "data"}
        return run("bash", "-ec", script, cwd=tmp_path, **env)

    return run_command


def test_the_first_match(shell):
    assert re.fullmatch(r"Side \d won: \[\d, \d\]\n", shell("play.py"))


@pytest.mark.skipif(not shutil.which("node"), reason="node is not installed")
def test_a_match_by_event_source(shell):
    assert re.search(r"^Side \d won: \d,\d$", shell("event_source.mjs"), re.MULTILINE)


@needs_curl
def test_an_export_replays(shell, server):
    with connect(server.url) as http:
        ana = Person(http)
        match = ana.finish(ana.create(target=1, bots=[{"level": "beginner"}]))
    assert json.loads(shell("records.ndjson", TOKEN=ana.token))["wins"] == match["wins"]


def test_the_bot_beats_random_play_in_the_arena(shell):
    share, margin = re.search(r"share ([\d.]+)% ± ([\d.]+)%", shell("septica arena")).groups()
    assert float(share) - float(margin) > 50


@needs_curl
def test_the_bot_plays_online_and_its_record_replays_both_ways(shell):
    checked = shell("online.py").count("deck checked")
    replay = json.loads(shell("replay record.json"))
    assert replay == json.loads(shell("/replays"))
    assert replay["winner"] is not None
    assert len(replay["games"]) == checked


def test_each_command_has_a_test():
    tried = re.findall(r'shell\("(.+?)"', (ROOT / "tests/clients/test_guide.py").read_text(encoding="utf-8"))
    tried.append("ladder_bot.py")  # test_ladder_bot.py runs it.
    assert [command for command in COMMANDS if not any(words in command for words in tried)] == []


def test_all_other_code_comes_from_the_examples():
    programs = [file.read_text(encoding="utf-8") for file in (DOCS / "examples").glob("*.*")]
    for language, text in BLOCKS:
        assert language in ("sh", "console") or any(text in program for program in programs), text


def test_the_table_of_errors_is_the_servers():
    rows = re.findall(r"^\| (\d{3}) \| `(\w+)` \|", GUIDE, re.MULTILINE)
    assert [(code, int(status)) for status, code in rows] == list(STATUS.items())
