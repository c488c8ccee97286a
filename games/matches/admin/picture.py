"""Lays out the table after an event for its template. It uses only what `masking` lets through."""

from dataclasses import dataclass

from games.engine.cards import Card, rank_of
from games.engine.view import View
from games.matches.admin import wording


@dataclass(frozen=True)
class CardFace:
    card: Card
    fresh: bool = False
    """True if the card was played or drawn in this event."""

    @property
    def rank(self) -> str:
        return rank_of(self.card)

    @property
    def suit(self) -> str:
        return self.card[-1]

    @property
    def symbol(self) -> str:
        return wording.SYMBOLS[self.suit]

    @property
    def name(self) -> str:
        return wording.card_name(self.card)


def draw(table: View, event: View) -> View:
    game, secrets = table["game"], table["secrets"]
    points = game["points"] if game else [0] * len(table["wins"])
    return {
        "size": table["players"],
        # The caption leaves out the drawn cards, because the hands already show them.
        "caption": wording.sentence({**event, "drawn": {}}),
        "seats": [_seat(table, seat, event) for seat in table["seats"]],
        "sides": list(zip(points, table["wins"], strict=True)),
        "game": game,
        "trick": game and _trick(table, event),
        "removed": [CardFace(card) for card in game["removed"]] if game else [],
        "stock": [CardFace(card) for card in secrets["stock"]] if secrets else [],
        "secrets": secrets,
    }


def _seat(table: View, seat: View, event: View) -> View:
    number, game, secrets, turn = seat["seat"], table["game"], table["secrets"], table["turn"]
    hand: list[CardFace | None] = [None] * game["hand_sizes"][number] if game else []
    if secrets:
        hand = [CardFace(card, card in event["drawn"].get(number, ())) for card in secrets["hands"][number]]
    on_turn = bool(turn) and turn["seat"] == number
    doing = ("continue or gata" if turn["deciding"] else "to play") if on_turn else ""
    return {**seat, "name": wording.occupant(seat), "hand": hand, "doing": doing}


def _trick(table: View, event: View) -> View:
    """Lay out the current trick. One that has just been taken stays on the table until the next lead."""
    game, seats = table["game"], table["seats"]
    taken = not game["trick"]["cards"] and bool(game["tricks"])
    trick = game["tricks"][-1] if taken else game["trick"]
    plays = [
        {
            "face": CardFace(card, card == event.get("move")),
            "by": seats[(trick["opener"] + place) % len(seats)],
        }
        for place, card in enumerate(trick["cards"])
    ]
    rounds = [plays[first : first + len(seats)] for first in range(0, len(plays), len(seats))]
    return {**trick, "taken": taken, "rounds": rounds, "last_trick_point": event["last_trick_point"]}
