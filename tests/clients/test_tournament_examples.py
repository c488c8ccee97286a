"""The two programs of docs/tournaments.md."""

import json
import re
from collections import Counter

from tests.clients.test_inbox_and_league import run_from


def test_the_clubs_evening_has_one_no_show_and_one_ruling(server):
    key = json.loads(server.manage("app", "create", "Club", "--notices", "all").stdout)["key"]
    output = run_from("tournaments.md", "club_evening.py", server, APP_KEY=key)
    endings = Counter(re.findall(r"^Round \d: .* \((\w+)\)$", output, re.MULTILINE))
    assert endings == {"play": 7, "bye": 3, "forfeit": 1, "organiser": 1}
    assert re.search(r"Round 1: .*Elena & Florin.* \(forfeit\)", output)
    points = [int(each) for each in re.findall(r"^\d\. \w+ & \w+: (\d) ", output, re.MULTILINE)]
    assert (len(points), sum(points), points) == (7, 12, sorted(points, reverse=True))


def test_the_inbox_bot_plays_a_tournament_to_its_end(server):
    output = run_from("tournaments.md", "bot_tournament.py", server)
    points = [int(each) for each in re.findall(r"^\d\. .*: (\d) of 3$", output, re.MULTILINE)]
    assert (len(points), sum(points)) == (4, 6)
