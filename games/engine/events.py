"""The events of a match. They are stored permanently and include hidden cards, which `view` removes."""

from dataclasses import dataclass
from datetime import datetime
from typing import ClassVar, Literal, TypeAlias, get_args

from games.engine.cards import Card, Move
from games.engine.deck import Deck
from games.engine.match import Bot, EndReason, Fill, Status
from games.engine.trick import Trick

Mover = Literal["player", "bot", "timeout"]
ControlReason = Literal["timeout", "left", "returned", "resigned", "removed"]
LeaveReason = Literal["left", "moved", "kicked"]


@dataclass(frozen=True, slots=True)
class SeatTaken:
    type: ClassVar[str] = "seat_taken"
    seat: int
    player: str | None
    bot: Bot | None
    fill: Fill | None = None


@dataclass(frozen=True, slots=True)
class SeatLeft:
    type: ClassVar[str] = "seat_left"
    seat: int
    player: str | None
    """None if the host removed a computer."""
    reason: LeaveReason = "left"


@dataclass(frozen=True, slots=True)
class Invited:
    type: ClassVar[str] = "invited"
    seat: int
    player: str


@dataclass(frozen=True, slots=True)
class Declined:
    type: ClassVar[str] = "declined"
    seat: int
    player: str
    restarts_wait: bool = True
    """False only in the logs of release 1.1, where the table's wait went on from before the refusal."""


@dataclass(frozen=True, slots=True)
class HostStarted:
    """The host started a match that does not start by itself."""

    type: ClassVar[str] = "host_started"
    seat: int


@dataclass(frozen=True, slots=True)
class WaitedLonger:
    """A person at a quick table agreed to wait until `until`. The wait is extended once all have agreed."""

    type: ClassVar[str] = "waited_longer"
    seat: int
    until: datetime


@dataclass(frozen=True, slots=True)
class ClockReset:
    type: ClassVar[str] = "clock_reset"
    seat: int


@dataclass(frozen=True, slots=True)
class DeadlineReset:
    """After downtime, the check-in or the countdowns to a forfeit now end at `until`."""

    type: ClassVar[str] = "deadline_reset"
    until: datetime


@dataclass(frozen=True, slots=True)
class Forfeited:
    type: ClassVar[str] = "forfeited"
    side: int


@dataclass(frozen=True, slots=True)
class PlayedOut:
    """The time for the match is up, and the computer makes everyone's moves from now on."""

    type: ClassVar[str] = "played_out"


@dataclass(frozen=True, slots=True)
class GameStarted:
    type: ClassVar[str] = "game_started"
    game: int
    opener: int
    deck: Deck
    salt: str


@dataclass(frozen=True, slots=True)
class Draw:
    seat: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class MoveMade:
    type: ClassVar[str] = "move_made"
    turn: int
    seat: int
    move: Move
    by: Mover
    holder: int
    trick: Trick | None = None
    draws: tuple[Draw, ...] = ()


@dataclass(frozen=True, slots=True)
class GameEnded:
    type: ClassVar[str] = "game_ended"
    game: int
    points: tuple[int, ...]
    winner: int | None
    all_points: bool
    deck: Deck
    salt: str
    worth: int = 1
    """The number of wins that the game gives its winner. It exceeds 1 only at a table with stakes."""

    @property
    def stake(self) -> int:
        return 0 if self.winner is None else self.worth


@dataclass(frozen=True, slots=True)
class MatchEnded:
    type: ClassVar[str] = "match_ended"
    status: Status
    winner: int | None
    wins: tuple[int, ...]
    reason: EndReason | None = None
    """None only in the logs of release 1.0."""
    note: str | None = None
    """What the organiser who ended the match has to say."""
    judged_by_winner: bool = False
    """True only in the logs of releases 1.0 and 1.1. See `MatchState.judged_by_winner`."""


@dataclass(frozen=True, slots=True)
class ControlChanged:
    """The computer took over a person's seat, or the person took it back (`bot` is then None)."""

    type: ClassVar[str] = "control_changed"
    seat: int
    bot: Bot | None
    reason: ControlReason


@dataclass(frozen=True, slots=True)
class Reacted:
    type: ClassVar[str] = "reaction"
    seat: int
    reaction: str


@dataclass(frozen=True, slots=True)
class RematchOffered:
    type: ClassVar[str] = "rematch_offered"
    seat: int
    match_id: str


Event: TypeAlias = (
    SeatTaken
    | SeatLeft
    | GameStarted
    | MoveMade
    | GameEnded
    | MatchEnded
    | ControlChanged
    | Reacted
    | RematchOffered
    | Invited
    | Declined
    | ClockReset
    | HostStarted
    | WaitedLonger
    | DeadlineReset
    | Forfeited
    | PlayedOut
)

EVENT_TYPES: dict[str, type[Event]] = {kind.type: kind for kind in get_args(Event)}
MOVERS: tuple[Mover, ...] = get_args(Mover)
REACTIONS = ("hello", "good_luck", "well_played", "thanks", "wow", "oops", "good_game")


@dataclass(frozen=True, slots=True)
class Entry:
    """An event with its sequence number and time, as it is stored in the log."""

    seq: int
    at: datetime
    event: Event
