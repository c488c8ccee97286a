"""A round-robin league of six through an app's key: APP_KEY=… python league.py http://127.0.0.1:8000"""

import json
import os
import sys
import uuid
from collections import Counter
from itertools import combinations
from typing import Any
from urllib.request import Request, urlopen

from my_bot import choose

API, KEY = sys.argv[1].rstrip("/") + "/api/v1", os.environ["APP_KEY"]
MEMBERS = [f"member-{number}" for number in range(1, 7)]
SEASON = f"season-{uuid.uuid4()}"


def call(token: str, method: str, path: str, body: object = None) -> Any:
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(API + path, data, headers, method=method), timeout=40) as response:
        return json.load(response)


def take_turn(member: str, match_id: str) -> None:
    """A club would ask its member here, by chat or on its site."""
    match = call(tokens[member], "GET", f"/matches/{match_id}")
    if match["you"]["legal_moves"]:
        move = {"turn": match["turn"]["number"], "move": choose(match)}
        call(tokens[member], "POST", f"/matches/{match_id}/moves", move)


tokens = {member: call(KEY, "PUT", f"/app/players/{member}", {"name": member})["token"] for member in MEMBERS}
for pair in combinations(MEMBERS, 2):
    seats = [{"external_id": member} for member in pair]
    call(KEY, "POST", "/app/matches", {"label": SEASON, "target": 1, "seats": seats})

cursor, ended = "0", 0
while ended < 15:
    page = call(KEY, "GET", f"/app/notices?after={cursor}&wait=30")
    cursor = page["cursor"]
    for notice in (notice for notice in page["notices"] if notice["label"] == SEASON):
        if notice["type"] == "your_turn":
            take_turn(notice["external_id"], notice["match_id"])
        ended += notice["type"] == "match_ended"

wins = Counter(dict.fromkeys(MEMBERS, 0))
for match in call(KEY, "GET", f"/app/matches?label={SEASON}&status=finished")["results"]:
    wins[match["seats"][match["winner"]]["player"]["name"]] += 1
for place, (member, count) in enumerate(wins.most_common(), 1):
    print(f"{place}. {member}  won {count}, lost {5 - count}")
