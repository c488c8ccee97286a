"""The enums: what each is, and names for values that a generator would otherwise call `VALUE_12`."""

from typing import Any

from games.engine.cards import CARDS, GATA, RANKS, rank_of
from games.engine.table import TARGETS

_RANKS = dict(zip(RANKS, ("SEVEN", "EIGHT", "NINE", "TEN", "JACK", "QUEEN", "KING", "ACE"), strict=True))
_SUITS = {"H": "HEARTS", "D": "DIAMONDS", "C": "CLUBS", "S": "SPADES"}
_CARDS = {card: f"{_RANKS[rank_of(card)]}_OF_{_SUITS[card[-1]]}" for card in CARDS}

_NAMES: dict[str, dict[Any, str]] = {
    "Card": _CARDS,
    "Move": {**_CARDS, GATA: "GATA"},
    "Rank": _RANKS,
    "Target": {wins: f"WINS_{wins}" for wins in TARGETS},
}
_ABOUT = {
    "Card": "A rank, then a suit: hearts, diamonds, clubs or spades.",
    "Move": "A card, or `gata`: the opener gives the trick up to its holder.",
    "Rank": "The 10s and aces are a point each.",
    "Target": "The wins that take the match.",
    "MatchStatus": "`waiting` for its seats to fill, `playing`, or over: `finished`, or `abandoned` by all.",
    "Visibility": "Anyone can find and watch a `public` match.",
    "Level": "How well a computer plays.",
    "Style": "In what manner a computer plays.",
    "Reaction": "A greeting to the table.",
    "Mover": "Who chose a move: the person, a computer in its seat, or the computer as the clock ran out.",
    "RecordFormat": "The version of a record's format.",
}


def describe_enums(schemas: dict[str, Any]) -> None:
    for name, about in _ABOUT.items():
        schemas[name]["description"] = about
    for name, names in _NAMES.items():
        schemas[name]["x-enum-varnames"] = [names[value] for value in schemas[name]["enum"]]
