"""The tables. A match's setup and its events are the truth; the columns marked derived follow from them."""

from games.models.advice import Advice
from games.models.matches import CODE_LENGTH, Event, IdempotencyKey, Match, Seat
from games.models.operators import Operator
from games.models.players import NAME_LENGTH, Player

__all__ = [
    "CODE_LENGTH",
    "NAME_LENGTH",
    "Advice",
    "Event",
    "IdempotencyKey",
    "Match",
    "Operator",
    "Player",
    "Seat",
]
