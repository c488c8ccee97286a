"""A club's evening of seven pairs, through an app's key: APP_KEY=… python club_evening.py http://127.0.0.1:8000"""

import json
import os
import sys
from typing import Any
from urllib.request import Request, urlopen

from my_bot import choose

API, KEY = sys.argv[1].rstrip("/") + "/api/v1", os.environ["APP_KEY"]
PAIRS = [
    ("Ana", "Bogdan"),
    ("Carmen", "Dan"),
    ("Elena", "Florin"),
    ("Geta", "Horia"),
    ("Ioana", "Liviu"),
    ("Maria", "Nicu"),
    ("Oana", "Ștefan"),
]
# This pair misses the first round.
LATE = ("Elena", "Florin")


def call(token: str, method: str, path: str, body: object = None) -> Any:
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(API + path, data, headers, method=method), timeout=40) as response:
        return json.load(response)


def check_in(member: str) -> None:
    """A club would tell its member here that their table is ready, and send them a link to it."""
    for match in call(tokens[member], "GET", "/inbox")["invitations"]:
        if not (match["tournament"]["round"] == 1 and names[member] in LATE):
            call(tokens[member], "POST", "/matches/join", {"code": match["code"]})


def take_turn(member: str, match_id: str) -> None:
    match = call(tokens[member], "GET", f"/matches/{match_id}")
    if match["you"]["legal_moves"]:
        move = {"turn": match["turn"]["number"], "move": choose(match)}
        call(tokens[member], "POST", f"/matches/{match_id}/moves", move)


settings = {"name": "Club evening", "team_size": 2, "rounds": 3, "target": 1}
tournament = call(KEY, "POST", "/tournaments", {**settings, "check_in_seconds": 5, "break_seconds": 0})
path = f"/tournaments/{tournament['id']}"

names, tokens = {}, {}
for number, pair in enumerate(PAIRS):
    members = [f"pair-{number}-a", f"pair-{number}-b"]
    for member, name in zip(members, pair, strict=True):
        names[member] = name
        tokens[member] = call(KEY, "PUT", f"/app/players/{member}", {"name": name})["token"]
    call(KEY, "POST", f"{path}/entries", {"members": [{"external_id": member} for member in members]})
call(KEY, "POST", f"{path}/start", {})

cursor, is_over = "0", False
while not is_over:
    page = call(KEY, "GET", f"/app/notices?after={cursor}&wait=30")
    cursor = page["cursor"]
    for notice in (notice for notice in page["notices"] if notice["tournament_id"] == tournament["id"]):
        if notice["type"] == "seat_changed":
            check_in(notice["external_id"])
        elif notice["type"] == "your_turn":
            take_turn(notice["external_id"], notice["match_id"])
        is_over |= notice["type"] == "tournament_ended"

# The winners at the last round's first table turn out to have signalled to each other.
disputed = call(KEY, "GET", f"{path}/pairings?round=3")["results"][0]
[wronged] = (entry for entry in disputed["entries"] if entry["id"] != disputed["winner"])
call(KEY, "PUT", f"{path}/pairings/{disputed['id']}/result", {"winner": wronged["id"], "note": "Signalling."})

for pairing in call(KEY, "GET", f"{path}/pairings")["results"]:
    sides = " against ".join(entry["name"] for entry in pairing["entries"])
    print(f"Round {pairing['round']}: {sides} ({pairing['decided_by']})")
for row in call(KEY, "GET", f"{path}/standings")["results"]:
    print(f"{row['rank']}. {row['entry']['name']}: {row['points']} (Buchholz {row['buchholz']})")
