"""Plays my_bot on a server and prints the match's record: python online.py http://127.0.0.1:8000"""

import json
import sys

from client import Client, Refused
from commitment import deck_was_fixed
from my_bot import choose
from stream import updates

client = Client(sys.argv[1], "My bot")
match = client.call("/matches", {"bots": [{"level": "medium"}]})
path = f"/matches/{match['id']}"
deals = {}
for update in updates(client, match["id"]):
    match = update["match"]
    for event in update["events"]:
        if event["type"] == "game_started":
            deals[event["game"]] = event
        elif event["type"] == "game_ended":
            if not deck_was_fixed(deals[event["game"]], event, match["you"]["seat"], match["players"]):
                sys.exit(f"The deck of game {event['game']} is not the one that was promised.")
            print(f"Game {event['game']}: {event['points']}, deck checked", file=sys.stderr)
    if match["you"]["legal_moves"] and not update["more"]:
        try:
            client.call(f"{path}/moves", {"turn": match["turn"]["number"], "move": choose(match)})
        except Refused as refusal:
            # The match has changed, and the stream's next Update will show how.
            if refusal.code not in ("stale_turn", "match_not_playing"):
                raise
print(json.dumps(client.call(f"{path}/record")))
