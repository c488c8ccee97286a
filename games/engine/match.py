"""The state of a match: its seats, its games and whose turn it is."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal, get_args

from games.engine.game import Game
from games.engine.rules import DEFAULT_RULES, Rules
from games.engine.table import side_count

Status = Literal["waiting", "playing", "finished", "abandoned"]
Visibility = Literal["private", "public"]
Level = Literal["beginner", "medium", "expert"]
Style = Literal["cautious", "balanced", "aggressive", "team_player", "expert"]

STATUSES: tuple[Status, ...] = get_args(Status)
VISIBILITIES: tuple[Visibility, ...] = get_args(Visibility)
LEVELS: tuple[Level, ...] = get_args(Level)
STYLES: tuple[Style, ...] = get_args(Style)


@dataclass(frozen=True, slots=True)
class Bot:
    level: Level = "medium"
    style: Style = "balanced"


@dataclass(frozen=True, slots=True)
class Setup:
    """What is fixed when a match is made: the header of its log."""

    id: str
    code: str
    created_at: datetime
    players: int
    target: int
    visibility: Visibility
    turn_seconds: int | None
    rules: Rules = DEFAULT_RULES


@dataclass(frozen=True, slots=True)
class Seat:
    """Free, a person's, a computer's, or (with both set) played by the computer for an absent person."""

    player: str | None = None
    bot: Bot | None = None
    timeouts: int = 0
    left: bool = False

    @property
    def free(self) -> bool:
        return self.player is None and self.bot is None

    @property
    def present(self) -> bool:
        return self.player is not None and self.bot is None


@dataclass(frozen=True, slots=True)
class Result:
    game: int
    points: tuple[int, ...]
    winner: int | None
    all_points: bool
    worth: int = 1
    """What winning it was worth: more than 1 only at a table with stakes."""

    @property
    def stake(self) -> int:
        return 0 if self.winner is None else self.worth


@dataclass(frozen=True, slots=True)
class Fill:
    """When computers take the free seats of a quick match, and which."""

    at: datetime
    bot: Bot


@dataclass(frozen=True, slots=True)
class MatchState:
    setup: Setup
    seats: tuple[Seat, ...]
    wins: tuple[int, ...]
    since: datetime
    """When the current wait began: for a player, for a move, or for someone to come back."""
    seq: int = 0
    status: Status = "waiting"
    winner: int | None = None
    results: tuple[Result, ...] = ()
    game: Game | None = None
    game_number: int = 0
    salt: str = ""
    turn: int = 1
    fill: Fill | None = None
    rematch: str | None = None

    @classmethod
    def empty(cls, setup: Setup) -> "MatchState":
        wins = (0,) * side_count(setup.players, setup.rules)
        return cls(setup, (Seat(),) * setup.players, wins, setup.created_at)

    @property
    def over(self) -> bool:
        return self.status in ("finished", "abandoned")

    @property
    def free_seats(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.free]

    @property
    def people(self) -> list[str]:
        return [seat.player for seat in self.seats if seat.player is not None]

    @property
    def paused(self) -> bool:
        """With every person away, play stops at a person's turn, so that a move is enough to resume it."""
        turn = self.seat_on_turn
        if turn is None or self.seats[turn].player is None:
            return False
        return not any(seat.present for seat in self.seats)

    @property
    def seat_on_turn(self) -> int | None:
        if self.status != "playing" or self.game is None or self.game.finished:
            return None
        return self.game.seat_on_turn

    @property
    def needs_deal(self) -> bool:
        return not self.over and not self.free_seats and self.game_number == len(self.results)

    def seat_of(self, player: str | None) -> int | None:
        if player is not None:
            for number, seat in enumerate(self.seats):
                if seat.player == player:
                    return number
        return None
