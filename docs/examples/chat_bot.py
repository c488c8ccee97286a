"""A chat bot that knows no rules: python chat_bot.py http://127.0.0.1:8000 [LANGUAGE [DECK]]"""

import sys
from pathlib import Path
from urllib.request import urlopen

from client import Client


class MockChat:
    """The terminal as a chat. Replace these three methods with your chat service's calls."""

    def send_text(self, text: str) -> None:
        print(text)

    def send_picture(self, url: str, caption: str) -> None:
        with urlopen(url, timeout=40) as response:
            Path(f"{caption}.png").write_bytes(response.read())
        print(f"[picture: {caption}.png]")

    def ask(self, buttons: dict[str, str]) -> str:
        """Show buttons, given as value and label, and return the value of the one that is pressed."""
        values = {str(number): value for number, value in enumerate(buttons, 1)}
        prompt = " ".join(f"[{number}: {buttons[value]}]" for number, value in values.items())
        while (answer := input(f"{prompt}\n").strip()) not in values:
            pass
        return values[answer]


def play(chat: MockChat, server: str, language: str = "en", deck: str = "french") -> None:
    client = Client(server, "Ana")
    client.headers["Accept-Language"] = language
    decks = {each["deck"]: each["cards"] for each in client.call("/cards")["decks"]}
    labels = {card["card"]: card["short"] for card in decks[deck]}
    path = "/matches/" + client.call("/matches", {"bots": [{"level": "medium"}], "target": 1})["id"]
    seq = 0
    while True:
        update = client.call(f"{path}/events?after={seq}&wait=30&text=true&deck={deck}")
        match, seq = update["match"], update["match"]["seq"]
        for event in update["events"]:
            chat.send_text(event["text"])
        if match["status"] != "playing":
            return
        if moves := match["you"]["legal_moves"]:
            for caption, cards in ("table", match["game"]["trick"]["cards"]), ("hand", match["you"]["hand"]):
                if cards:
                    chat.send_picture(f"{client.api}/cards.png?deck={deck}&cards={','.join(cards)}", caption)
            move = chat.ask({move: labels.get(move, move) for move in moves})
            client.call(f"{path}/moves", {"turn": match["turn"]["number"], "move": move})


if __name__ == "__main__":
    play(MockChat(), *sys.argv[1:])
