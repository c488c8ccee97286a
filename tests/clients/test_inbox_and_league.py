"""The commands of docs/devices.md and docs/apps.md."""

import json
import re

from tests.clients.programs import run
from tests.support.processes import ROOT


def run_from(page, words, server, **env):
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.DOTALL)
    [command] = [block for block in blocks if words in block]
    return run("bash", "-ec", command, cwd=ROOT, SERVER=server.url, SEPTICA_DATA_DIR=server.data_dir, **env)


def test_the_inbox_bot_finishes_its_matches(server):
    assert re.fullmatch(r"Won [0-5] of 5\.\n", run_from("devices.md", "inbox_bot.py", server))


def test_the_league_prints_its_table(server):
    key = json.loads(server.manage("app", "create", "League").stdout)["key"]
    rows = re.findall(
        r"^(\d)\. (member-\d)  won (\d), lost \d$",
        run_from("apps.md", "league.py", server, APP_KEY=key),
        re.MULTILINE,
    )
    wins = [int(won) for *_, won in rows]
    assert (len({member for _, member, _ in rows}), sum(wins), wins) == (6, 15, sorted(wins, reverse=True))
