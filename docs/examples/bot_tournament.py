"""A round robin of three bots and one of the server's computers: python bot_tournament.py http://127.0.0.1:8000"""

import sys
from concurrent.futures import ThreadPoolExecutor

from client import Client
from inbox_bot import play_inbox

SERVER = sys.argv[1]


def play(bot: Client) -> None:
    play_inbox(bot, lambda: bot.call(path)["status"] in ("finished", "cancelled"))


organiser = Client(SERVER, "Organiser")
settings = {"name": "Bots' cup", "format": "round_robin", "kind": "any", "target": 1, "break_seconds": 0}
tournament = organiser.call("/tournaments", settings)
path = f"/tournaments/{tournament['id']}"

bots = [Client(SERVER, f"Bot {number}") for number in (1, 2, 3)]
for each in bots:
    each.call("/tournaments/join", {"code": tournament["code"]})
organiser.call(f"{path}/entries", {"members": [{"bot": {"level": "medium"}}]})
organiser.call(f"{path}/start", {})

with ThreadPoolExecutor(len(bots)) as threads:
    list(threads.map(play, bots))
for row in organiser.call(f"{path}/standings")["results"]:
    print(f"{row['rank']}. {row['entry']['name']}: {row['points']} of 3")
