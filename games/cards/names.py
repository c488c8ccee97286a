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
    "french": Text("French-suited", "Franțuzești"),
    "german": Text("German-suited", "Ungurești"),
}

_SUITS: dict[DeckName, dict[str, Text]] = {
    "french": {
        "H": Text("hearts", "inimă roșie"),
        "D": Text("diamonds", "romb"),
        "C": Text("clubs", "treflă"),
        "S": Text("spades", "inimă neagră"),
    },
    "german": {
        "H": Text("hearts", "roșu"),
        "D": Text("bells", "dubă"),
        "C": Text("acorns", "ghindă"),
        "S": Text("leaves", "verde"),
    },
}

_KING, _ACE = Text("king", "popă"), Text("ace", "as")
_RANKS: dict[DeckName, dict[str, Text]] = {
    "french": {"J": Text("jack", "valet"), "Q": Text("queen", "damă"), "K": _KING, "A": _ACE},
    "german": {"J": Text("Unter", "unter"), "Q": Text("Ober", "ober"), "K": _KING, "A": _ACE},
}

# Each name is a message of its own, because in some languages the suit agrees with the gender of the rank.
_CARDS: dict[DeckName, dict[Card, Text]] = {
    "french": {
        "7H": Text("7 of hearts", "șeptarul de inimă roșie"),
        "8H": Text("8 of hearts", "optarul de inimă roșie"),
        "9H": Text("9 of hearts", "nouarul de inimă roșie"),
        "10H": Text("10 of hearts", "zecarul de inimă roșie"),
        "JH": Text("jack of hearts", "valetul de inimă roșie"),
        "QH": Text("queen of hearts", "dama de inimă roșie"),
        "KH": Text("king of hearts", "popa de inimă roșie"),
        "AH": Text("ace of hearts", "asul de inimă roșie"),
        "7D": Text("7 of diamonds", "șeptarul de romb"),
        "8D": Text("8 of diamonds", "optarul de romb"),
        "9D": Text("9 of diamonds", "nouarul de romb"),
        "10D": Text("10 of diamonds", "zecarul de romb"),
        "JD": Text("jack of diamonds", "valetul de romb"),
        "QD": Text("queen of diamonds", "dama de romb"),
        "KD": Text("king of diamonds", "popa de romb"),
        "AD": Text("ace of diamonds", "asul de romb"),
        "7C": Text("7 of clubs", "șeptarul de treflă"),
        "8C": Text("8 of clubs", "optarul de treflă"),
        "9C": Text("9 of clubs", "nouarul de treflă"),
        "10C": Text("10 of clubs", "zecarul de treflă"),
        "JC": Text("jack of clubs", "valetul de treflă"),
        "QC": Text("queen of clubs", "dama de treflă"),
        "KC": Text("king of clubs", "popa de treflă"),
        "AC": Text("ace of clubs", "asul de treflă"),
        "7S": Text("7 of spades", "șeptarul de inimă neagră"),
        "8S": Text("8 of spades", "optarul de inimă neagră"),
        "9S": Text("9 of spades", "nouarul de inimă neagră"),
        "10S": Text("10 of spades", "zecarul de inimă neagră"),
        "JS": Text("jack of spades", "valetul de inimă neagră"),
        "QS": Text("queen of spades", "dama de inimă neagră"),
        "KS": Text("king of spades", "popa de inimă neagră"),
        "AS": Text("ace of spades", "asul de inimă neagră"),
    },
    "german": {
        "7H": Text("7 of hearts", "șeptarul de roșu"),
        "8H": Text("8 of hearts", "optarul de roșu"),
        "9H": Text("9 of hearts", "nouarul de roșu"),
        "10H": Text("10 of hearts", "zecarul de roșu"),
        "JH": Text("Unter of hearts", "unterul de roșu"),
        "QH": Text("Ober of hearts", "oberul de roșu"),
        "KH": Text("king of hearts", "popa de roșu"),
        "AH": Text("ace of hearts", "asul de roșu"),
        "7D": Text("7 of bells", "șeptarul de dubă"),
        "8D": Text("8 of bells", "optarul de dubă"),
        "9D": Text("9 of bells", "nouarul de dubă"),
        "10D": Text("10 of bells", "zecarul de dubă"),
        "JD": Text("Unter of bells", "unterul de dubă"),
        "QD": Text("Ober of bells", "oberul de dubă"),
        "KD": Text("king of bells", "popa de dubă"),
        "AD": Text("ace of bells", "asul de dubă"),
        "7C": Text("7 of acorns", "șeptarul de ghindă"),
        "8C": Text("8 of acorns", "optarul de ghindă"),
        "9C": Text("9 of acorns", "nouarul de ghindă"),
        "10C": Text("10 of acorns", "zecarul de ghindă"),
        "JC": Text("Unter of acorns", "unterul de ghindă"),
        "QC": Text("Ober of acorns", "oberul de ghindă"),
        "KC": Text("king of acorns", "popa de ghindă"),
        "AC": Text("ace of acorns", "asul de ghindă"),
        "7S": Text("7 of leaves", "șeptarul de verde"),
        "8S": Text("8 of leaves", "optarul de verde"),
        "9S": Text("9 of leaves", "nouarul de verde"),
        "10S": Text("10 of leaves", "zecarul de verde"),
        "JS": Text("Unter of leaves", "unterul de verde"),
        "QS": Text("Ober of leaves", "oberul de verde"),
        "KS": Text("king of leaves", "popa de verde"),
        "AS": Text("ace of leaves", "asul de verde"),
    },
}

_SUIT_SYMBOLS: dict[DeckName, dict[str, str]] = {
    "french": {"H": "♥", "D": "♦", "C": "♣", "S": "♠"},
    "german": {"H": "♥", "D": "🔔", "C": "🌰", "S": "🍃"},
}
_GERMAN_LETTERS = {"J": Text("U", "U"), "Q": Text("O", "O")}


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
