"""What people, computers and the clock may ask of a match."""

from dataclasses import dataclass
from datetime import datetime
from typing import TypeAlias

from games.engine.cards import Move
from games.engine.deck import Deck
from games.engine.match import Bot, Fill, Seat


@dataclass(frozen=True, slots=True)
class Open:
    """Seat a new match's first occupants."""

    seats: tuple[Seat, ...]
    fill: Fill | None = None
    host: str | None = None
    """Sits down first, which at a hosted table makes them its host."""


@dataclass(frozen=True, slots=True)
class Join:
    player: str
    seat: int | None = None
    fill: Fill | None = None


@dataclass(frozen=True, slots=True)
class Start:
    player: str
    bot: Bot


@dataclass(frozen=True, slots=True)
class Leave:
    player: str


@dataclass(frozen=True, slots=True)
class ChangeSeat:
    player: str
    seat: int


@dataclass(frozen=True, slots=True)
class Kick:
    player: str
    seat: int


@dataclass(frozen=True, slots=True)
class Decline:
    player: str


@dataclass(frozen=True, slots=True)
class Resign:
    player: str


@dataclass(frozen=True, slots=True)
class ResetClock:
    """Give the seat on turn its time again, if its wait began before the server came back."""

    back_at: datetime


@dataclass(frozen=True, slots=True)
class Deal:
    """`first_opener` counts only in the first game; after that the rules say who opens."""

    deck: Deck
    salt: str
    first_opener: int


@dataclass(frozen=True, slots=True)
class Play:
    player: str
    turn: int
    move: Move


@dataclass(frozen=True, slots=True)
class ComputerPlay:
    """A computer's move, for its own seat or for a person out of time. Does nothing unless it is due."""

    turn: int
    move: Move


@dataclass(frozen=True, slots=True)
class Expire:
    """End a wait that has run out: fill a quick match, or abandon a dead one. Does nothing before then."""


@dataclass(frozen=True, slots=True)
class Abandon:
    pass


@dataclass(frozen=True, slots=True)
class React:
    player: str
    reaction: str


@dataclass(frozen=True, slots=True)
class OfferRematch:
    player: str
    match_id: str
    replaces: str | None = None
    """An earlier rematch that came to nothing."""


Command: TypeAlias = (
    Open
    | Join
    | Start
    | Leave
    | Deal
    | Play
    | ComputerPlay
    | Expire
    | Abandon
    | React
    | OfferRematch
    | ChangeSeat
    | Kick
    | Decline
    | Resign
    | ResetClock
)
