"""What the cards, their ranks and their suits are called in each deck.

A deck changes only names and pictures. A card's code (`QC`) is the same in both.
"""

from typing import Final, Literal, get_args

from games.engine.cards import Card, rank_of
from games.language import Text

DeckName = Literal["french", "german"]
DECKS: Final[tuple[DeckName, ...]] = get_args(DeckName)
DEFAULT_DECK: Final[DeckName] = "french"

_DECK_TITLES: dict[DeckName, Text] = {
    "french": Text("French-suited"),
    "german": Text("German-suited"),
}

_SUITS: dict[DeckName, dict[str, Text]] = {
    "french": {
        "H": Text("hearts"),
        "D": Text("diamonds"),
        "C": Text("clubs"),
        "S": Text("spades"),
    },
    "german": {
        "H": Text.in_context("German-suited", "hearts"),
        "D": Text("bells"),
        "C": Text("acorns"),
        "S": Text("leaves"),
    },
}

_KING, _ACE = Text("king"), Text("ace")
_RANKS: dict[DeckName, dict[str, Text]] = {
    "french": {"J": Text("jack"), "Q": Text("queen"), "K": _KING, "A": _ACE},
    "german": {"J": Text("Unter"), "Q": Text("Ober"), "K": _KING, "A": _ACE},
}

# Each name is a message of its own, because in some languages the suit agrees with the gender of the rank.
_CARDS: dict[DeckName, dict[Card, Text]] = {
    "french": {
        "7H": Text("7 of hearts"),
        "8H": Text("8 of hearts"),
        "9H": Text("9 of hearts"),
        "10H": Text("10 of hearts"),
        "JH": Text("jack of hearts"),
        "QH": Text("queen of hearts"),
        "KH": Text("king of hearts"),
        "AH": Text("ace of hearts"),
        "7D": Text("7 of diamonds"),
        "8D": Text("8 of diamonds"),
        "9D": Text("9 of diamonds"),
        "10D": Text("10 of diamonds"),
        "JD": Text("jack of diamonds"),
        "QD": Text("queen of diamonds"),
        "KD": Text("king of diamonds"),
        "AD": Text("ace of diamonds"),
        "7C": Text("7 of clubs"),
        "8C": Text("8 of clubs"),
        "9C": Text("9 of clubs"),
        "10C": Text("10 of clubs"),
        "JC": Text("jack of clubs"),
        "QC": Text("queen of clubs"),
        "KC": Text("king of clubs"),
        "AC": Text("ace of clubs"),
        "7S": Text("7 of spades"),
        "8S": Text("8 of spades"),
        "9S": Text("9 of spades"),
        "10S": Text("10 of spades"),
        "JS": Text("jack of spades"),
        "QS": Text("queen of spades"),
        "KS": Text("king of spades"),
        "AS": Text("ace of spades"),
    },
    "german": {
        "7H": Text.in_context("German-suited", "7 of hearts"),
        "8H": Text.in_context("German-suited", "8 of hearts"),
        "9H": Text.in_context("German-suited", "9 of hearts"),
        "10H": Text.in_context("German-suited", "10 of hearts"),
        "JH": Text("Unter of hearts"),
        "QH": Text("Ober of hearts"),
        "KH": Text.in_context("German-suited", "king of hearts"),
        "AH": Text.in_context("German-suited", "ace of hearts"),
        "7D": Text("7 of bells"),
        "8D": Text("8 of bells"),
        "9D": Text("9 of bells"),
        "10D": Text("10 of bells"),
        "JD": Text("Unter of bells"),
        "QD": Text("Ober of bells"),
        "KD": Text("king of bells"),
        "AD": Text("ace of bells"),
        "7C": Text("7 of acorns"),
        "8C": Text("8 of acorns"),
        "9C": Text("9 of acorns"),
        "10C": Text("10 of acorns"),
        "JC": Text("Unter of acorns"),
        "QC": Text("Ober of acorns"),
        "KC": Text("king of acorns"),
        "AC": Text("ace of acorns"),
        "7S": Text("7 of leaves"),
        "8S": Text("8 of leaves"),
        "9S": Text("9 of leaves"),
        "10S": Text("10 of leaves"),
        "JS": Text("Unter of leaves"),
        "QS": Text("Ober of leaves"),
        "KS": Text("king of leaves"),
        "AS": Text("ace of leaves"),
    },
}

_SUIT_SYMBOLS: dict[DeckName, dict[str, str]] = {
    "french": {"H": "♥", "D": "♦", "C": "♣", "S": "♠"},
    "german": {"H": "♥", "D": "🔔", "C": "🌰", "S": "🍃"},
}
_GERMAN_LETTERS = {"J": Text("U"), "Q": Text("O")}


def deck_title(deck: DeckName) -> Text:
    return _DECK_TITLES[deck]


def suit_name(suit: str, deck: DeckName) -> Text:
    return _SUITS[deck][suit]


def rank_name(rank: str, deck: DeckName) -> Text:
    """Return a rank's name without an article: "queen", "Ober" or "7"."""
    return _RANKS[deck].get(rank) or Text.untranslated(rank)


def card_name(card: Card, deck: DeckName) -> Text:
    """Return a card's whole name: "queen of clubs" or "Ober of acorns"."""
    return _CARDS[deck][card]


def rank_letter(rank: str, deck: DeckName) -> Text:
    """Return the number or letter that stands for a rank: "Q", "O" or "7"."""
    if deck == "german" and rank in _GERMAN_LETTERS:
        return _GERMAN_LETTERS[rank]
    return Text.untranslated(rank)


def short_name(card: Card, deck: DeckName) -> Text:
    """Return a name that fits on a button: "Q♣"."""
    symbol = _SUIT_SYMBOLS[deck][card[-1]]
    return Text.untranslated("{rank}{suit}").format(rank=rank_letter(rank_of(card), deck), suit=symbol)
