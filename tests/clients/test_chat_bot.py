"""The chat bot of the docs plays a match in its mock chat."""

import re
import subprocess
import sys

from tests.support.processes import ROOT, clean_env

BOT = ROOT / "docs/examples/chat_bot.py"


def test_it_plays_a_match_with_the_servers_sentences_and_pictures(server, tmp_path):
    chat = subprocess.run(
        [sys.executable, BOT, server.url, "en", "german"],
        input="no such button\n" + "1\n" * 1000,
        cwd=tmp_path,
        env=clean_env(),
        capture_output=True,
        encoding="utf-8",
        timeout=200,
    )

    assert (chat.returncode, chat.stderr) == (0, "")
    lines = chat.stdout.splitlines()
    assert lines[:2] == ["You sit down at the table.", "Ileana, a computer player, sits down at the table."]
    assert re.fullmatch(r"(You win|Ileana wins) the match 1–0\.", lines[-1])
    assert "Ober of acorns" in chat.stdout
    assert lines.count("[picture: hand.png]") >= 16
    assert (tmp_path / "hand.png").read_bytes().startswith(b"\x89PNG")


def test_it_is_under_80_lines():
    assert len(BOT.read_text(encoding="utf-8").splitlines()) < 80
