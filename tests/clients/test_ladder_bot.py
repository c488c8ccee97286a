import re
import subprocess
import sys

from tests.support.client import connect, ok
from tests.support.processes import ROOT, clean_env


def test_the_bot_joins_the_ladder_with_one_command_and_is_the_same_player_next_time(server, tmp_path):
    def run(*arguments):
        command = [sys.executable, ROOT / "docs/examples/ladder_bot.py", server.url, *arguments]
        env = clean_env(no_proxy="127.0.0.1")
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True, timeout=400)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    said = run()
    rating = re.fullmatch(r"Rated (\d+) after 10 matches\.\nRank 1 among programs\.\n", said)[1]
    with connect(server.url) as http:
        (place,) = ok(http.get("/leaderboard?kind=bot"))["results"]
    assert (place["player"]["name"], place["rating"]) == ("My bot", int(rating))
    assert run("0") == said
