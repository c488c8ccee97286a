"""Puts a bot on the programs' ladder: python ladder_bot.py http://127.0.0.1:8000 [MATCHES] [NAME] [MODULE]"""

import sys
from importlib import import_module
from pathlib import Path
from urllib.parse import quote

from client import Client
from inbox_bot import play_inbox


class Account(Client):
    """A client that saves its token in the current folder, so that the next run keeps the same rating."""

    def __init__(self, server: str, name: str) -> None:
        self.api = server.rstrip("/") + "/api/v1"
        self.headers = {"Content-Type": "application/json"}
        kept = Path(quote(f"{name}@{self.api}", safe="@") + ".token")
        if not kept.exists():
            token = self.call("/players", {"name": name, "kind": "bot"})["token"]
            kept.touch(0o600)
            kept.write_text(token)
        self.headers["Authorization"] = "Bearer " + kept.read_text().strip()

    def is_idle(self) -> bool:
        return not any(
            self.call(f"/matches?status={each}&limit=1")["results"] for each in ("waiting", "playing")
        )


if __name__ == "__main__":
    bot = Account(sys.argv[1], sys.argv[3] if sys.argv[3:] else "My bot")
    module = import_module(sys.argv[4] if sys.argv[4:] else "my_bot")
    for _ in range(int(sys.argv[2]) if sys.argv[2:] else 10):
        bot.call("/quick-match", {"rated": True, "wait_seconds": 1})
        play_inbox(bot, bot.is_idle, module.choose)
    for rating in bot.call("/players/" + bot.call("/players/me")["id"])["ratings"]:
        print("Rated {rating} after {matches} matches.".format(**rating))
    place = bot.call("/leaderboard?kind=bot")["you"]
    print(f"Rank {place['rank']} among programs." if place else "Not on the ladder yet.")
