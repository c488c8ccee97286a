"""The commands that people, computers and the server can give to a match."""

from dataclasses import dataclass
from datetime import datetime
from typing import TypeAlias

from games.engine.cards import Move
from games.engine.deck import Deck
from games.engine.match import Bot, Fill, Seat


@dataclass(frozen=True, slots=True)
class Open:
    """Fill the seats of a new match with its first players, computers and invitations."""

    seats: tuple[Seat, ...]
    fill: Fill | None = None
    host: str | None = None
    """This player is seated first, which makes them the host if the table is hosted."""


@dataclass(frozen=True, slots=True)
class Join:
    player: str
    seat: int | None = None
    fill: Fill | None = None
    despite_declining: bool = False


@dataclass(frozen=True, slots=True)
class WaitLonger:
    """Agree to wait for people at a quick table until this time."""

    player: str
    until: datetime


@dataclass(frozen=True, slots=True)
class Start:
    """Start the match now, with this computer in every empty seat."""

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
    """Restart the current turn's clock, if the turn began before the server came back from downtime."""

    back_at: datetime


@dataclass(frozen=True, slots=True)
class ResetDeadline:
    """Give absent players back the time that downtime took from a check-in or a countdown to a forfeit."""

    back_at: datetime


@dataclass(frozen=True, slots=True)
class Cancel:
    """Close a waiting table. Only its host may."""

    player: str


@dataclass(frozen=True, slots=True)
class Remove:
    """Take out a player who cannot come back, because they were deleted or banned."""

    player: str


@dataclass(frozen=True, slots=True)
class Forfeit:
    """Put these sides out now. The match must be in its check-in, or in play with `absence="forfeit"`."""

    sides: tuple[int, ...]
    only_in_check_in: bool = False


@dataclass(frozen=True, slots=True)
class PlayOut:
    """Close the check-in if there is one, and let the computer finish the match for everyone."""


@dataclass(frozen=True, slots=True)
class End:
    """End the match on its organiser's word. With no winner it is cancelled."""

    winner: int | None
    note: str | None = None


@dataclass(frozen=True, slots=True)
class Deal:
    """Start the next game. `first_opener` is used only for the first game; then the rules decide."""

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
    """Play a computer's move, for its own seat or for a person who has run out of time.

    The command does nothing unless that move is due.
    """

    turn: int
    move: Move


@dataclass(frozen=True, slots=True)
class Expire:
    """End a wait whose time is up.

    It fills a quick match with computers, closes a check-in, puts out an absent side, or abandons an idle
    match. The command does nothing if it comes too early.
    """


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
    """The id of an earlier rematch that was abandoned or pruned."""


Command: TypeAlias = (
    Open
    | Join
    | Start
    | WaitLonger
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
    | ResetDeadline
    | Cancel
    | Remove
    | Forfeit
    | PlayOut
    | End
)
