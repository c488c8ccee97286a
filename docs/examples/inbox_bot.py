"""One loop that plays any number of matches: python inbox_bot.py http://127.0.0.1:8000 [MATCHES]"""

import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import my_bot
from client import Client, Refused


def play_inbox(
    client: Client, is_done: Callable[[], bool], choose: Callable[[Any], str] = my_bot.choose
) -> None:
    version = ""
    while True:
        inbox = client.call(f"/inbox?version={version}&wait=2")
        version = inbox["version"]
        # The match may have changed since we read the inbox. If so, the next inbox shows its new state.
        for match in inbox["invitations"]:
            with suppress(Refused):
                client.call("/matches/join", {"code": match["code"]})
        for match in inbox["turns"]:
            with suppress(Refused):
                client.call(
                    f"/matches/{match['id']}/moves", {"turn": match["turn"]["number"], "move": choose(match)}
                )
        if not inbox["turns"] and is_done():
            return


if __name__ == "__main__":
    bot = Client(sys.argv[1], "Inbox bot")
    for _ in range(int(sys.argv[2]) if sys.argv[2:] else 5):
        bot.call("/matches", {"bots": [{"level": "beginner"}]})
    play_inbox(bot, lambda: not bot.call("/matches?status=playing&limit=1")["results"])
    print("Won {wins} of {matches}.".format(**bot.call("/players/me")["stats"]))
