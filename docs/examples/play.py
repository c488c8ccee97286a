"""A whole match against the computer: python play.py http://127.0.0.1:8000"""

import json
import random
import sys
from typing import Any
from urllib.request import Request, urlopen

api = sys.argv[1].rstrip("/") + "/api/v1"
headers = {"Content-Type": "application/json"}


def call(path: str, body: object = None) -> Any:
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(api + path, data, headers)) as response:
        return json.load(response)


headers["Authorization"] = "Bearer " + call("/players", {"name": "Ana"})["token"]
match = call("/matches", {"bots": [{"level": "medium"}]})
path = f"/matches/{match['id']}"
while match["status"] == "playing":
    if moves := match["you"]["legal_moves"]:
        match = call(f"{path}/moves", {"turn": match["turn"]["number"], "move": random.choice(moves)})
    else:
        match = call(f"{path}/events?after={match['seq']}&wait=30")["match"]
print(f"Side {match['winner']} won: {match['wins']}")
