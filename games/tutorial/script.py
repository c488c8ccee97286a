"""What a step is made of. The learner sits at seat 0, and cards are written in strings: `"KH 7C"`."""

from collections.abc import Mapping
from dataclasses import dataclass

from games.engine.cards import CARDS
from games.engine.deck import Deck
from games.engine.table import HAND_SIZE, round_from
from games.language import Text


@dataclass(frozen=True, slots=True)
class Task:
    """One of the learner's turns. They must play one of `right`, and the others then play `replies`."""

    right: str
    replies: str
    on_wrong: Mapping[str, Text]
    """What is wrong with each of the other legal moves. Moves with the same fault share a key."""
    on_right: Text

    def objection_to(self, move: str) -> Text:
        return next(text for moves, text in self.on_wrong.items() if move in moves.split())


@dataclass(frozen=True, slots=True)
class Step:
    title: Text
    text: Text
    hands: tuple[str, ...]
    tasks: tuple[Task, ...]
    opener: int = 0
    opening: str = ""
    """The others' moves before the learner's first."""
    stock: str = ""
    """The top of the stock; the cards that the step does not name lie under it."""
    removed: str = ""
    tricks_played: int = 0
    """How far the game has gone when the learner joins it."""
    second_game: bool = False

    @property
    def deck(self) -> Deck:
        hands = [self.hands[seat].split() for seat in round_from(self.opener, len(self.hands))]
        named = [hand[place] for place in range(HAND_SIZE) for hand in hands] + self.stock.split()
        used = {*named, *self.removed.split()}
        return (*named, *(card for card in CARDS if card not in used))
