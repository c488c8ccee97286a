"""The state of a match: its seats, its games and whose turn it is."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal, get_args

from games.engine.deck import Deck
from games.engine.game import Game
from games.engine.rules import DEFAULT_RULES, Rules
from games.engine.table import side_count

Status = Literal["waiting", "playing", "finished", "abandoned"]
Visibility = Literal["private", "public"]
EndReason = Literal["won", "resigned", "deserted", "expired", "operator", "forfeit", "organiser", "cancelled"]
Away = Literal["timeout", "left", "resigned", "forfeited"]
Absence = Literal["stand_in", "forfeit"]
Level = Literal["beginner", "medium", "expert"]
Style = Literal["cautious", "balanced", "aggressive", "team_player", "expert"]
LineUp = tuple[tuple[str, ...], ...]
"""The sorted ids of each side's people."""

STATUSES: tuple[Status, ...] = get_args(Status)
VISIBILITIES: tuple[Visibility, ...] = get_args(Visibility)
ABSENCES: tuple[Absence, ...] = get_args(Absence)
LEVELS: tuple[Level, ...] = get_args(Level)
STYLES: tuple[Style, ...] = get_args(Style)


@dataclass(frozen=True, slots=True)
class Bot:
    level: Level = "medium"
    style: Style = "balanced"


@dataclass(frozen=True, slots=True)
class PreparedDeal:
    deck: Deck
    opener: int | None = None
    """Only the first game's opener can be chosen, because the rules fix the others."""


@dataclass(frozen=True, slots=True)
class TournamentRound:
    """The tournament that a match belongs to, and the round in which it is played."""

    id: str
    name: str
    round: int


@dataclass(frozen=True, slots=True)
class Series:
    """A match and its rematches among the same people: how many there were, and how many each side won."""

    matches: int
    line_up: LineUp
    wins: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Setup:
    """The settings that are fixed when a match is created."""

    id: str
    code: str
    created_at: datetime
    players: int
    target: int
    visibility: Visibility
    turn_seconds: int | None
    rules: Rules = DEFAULT_RULES
    hosted: bool = False
    quick: bool = False
    """True for a quick match, in which the server chose the players and the clock."""
    rated: bool = False
    label: str | None = None
    absence: Absence = "stand_in"
    auto_start: bool = True
    """If False, a full table waits until its host starts the match."""
    check_in_seconds: int | None = None
    """How long the match waits for its invited players before it goes on without them."""
    deals: tuple[PreparedDeal, ...] = ()
    """The decks of the first games. They are as secret as any other deck."""
    tournament: TournamentRound | None = None
    app: str | None = None
    """The id of the app that made the match."""
    rematch_of: str | None = None
    series: Series | None = None
    """The score of the matches that led to this rematch."""
    uninvited: tuple[str, ...] = ()
    """The people of the match before this rematch who take no invitations. They may see it while it waits."""


@dataclass(frozen=True, slots=True)
class Seat:
    """One seat at the table.

    It is free, reserved (`invited`), a person's (`player`) or a computer's (`bot`). If both `player` and
    `bot` are set, the computer is playing for a person who is away.
    """

    player: str | None = None
    bot: Bot | None = None
    timeouts: int = 0
    left: bool = False
    invited: str | None = None
    resigned: bool = False
    """A person who has resigned also has `left` set."""
    has_moved: bool = False
    deserted: bool = False
    """True if the person is away and another person has moved since."""
    forfeited: bool = False
    """True if the person's side has forfeited, or if they were removed. They also have `left` set."""

    @property
    def filled(self) -> bool:
        return self.player is not None or self.bot is not None

    @property
    def free(self) -> bool:
        return not self.filled and self.invited is None

    @property
    def away(self) -> Away | None:
        if self.player is None or self.bot is None:
            return None
        if self.given_up:
            return "resigned" if self.resigned else "forfeited"
        return "left" if self.left else "timeout"

    @property
    def given_up(self) -> bool:
        """Whether the person can never play in this match again."""
        return self.resigned or self.forfeited

    @property
    def present(self) -> bool:
        """Whether a person sits here and is making their own moves."""
        return self.player is not None and self.bot is None


@dataclass(frozen=True, slots=True)
class Result:
    game: int
    points: tuple[int, ...]
    winner: int | None
    all_points: bool
    worth: int = 1
    """The number of wins that the game gives its winner. It exceeds 1 only at a table with stakes."""

    @property
    def stake(self) -> int:
        return 0 if self.winner is None else self.worth


@dataclass(frozen=True, slots=True)
class Fill:
    """The time at which a quick match's free seats go to computers, and the computer that takes them."""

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
    host: str | None = None
    kicked: tuple[str, ...] = ()
    declined: tuple[str, ...] = ()
    end_reason: EndReason | None = None
    judged_by_seat: bool = False
    """True if the match ended under release 1.0.

    That release counted a finished match for every seated player, and an abandoned match for nobody.
    """
    judged_by_winner: bool = False
    """True if the match ended under release 1.0 or 1.1, which gave it to `winner` even if it was out."""
    end_note: str | None = None
    forfeited: tuple[int, ...] = ()
    """The sides that have forfeited."""
    forfeits_at: tuple[datetime | None, ...] = ()
    """By side, when it forfeits unless one of its people comes back. It is empty if no countdown runs."""
    check_in_until: datetime | None = None
    host_has_started: bool = False
    willing_to_wait: tuple[str, ...] = ()
    """The people at a quick table who have asked to wait longer since its wait was last extended."""
    played_out: bool = False
    """True once the time for the match is up, and the computer makes everyone's moves."""

    @classmethod
    def empty(cls, setup: Setup) -> "MatchState":
        wins = (0,) * side_count(setup.players, setup.rules)
        seconds = setup.check_in_seconds
        until = None if seconds is None else setup.created_at + timedelta(seconds=seconds)
        return cls(setup, (Seat(),) * setup.players, wins, setup.created_at, check_in_until=until)

    @property
    def over(self) -> bool:
        return self.status in ("finished", "abandoned")

    @property
    def checking_in(self) -> bool:
        return self.status == "waiting" and self.check_in_until is not None

    @property
    def goes_on_without_people(self) -> bool:
        """Whether the match must reach a result even if every person leaves."""
        return self.played_out or self.setup.tournament is not None

    @property
    def free_seats(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.free]

    @property
    def people(self) -> list[str]:
        return [seat.player for seat in self.seats if seat.player is not None]

    @property
    def invited(self) -> list[str]:
        return [seat.invited for seat in self.seats if seat.invited is not None]

    @property
    def paused(self) -> bool:
        """Whether play has stopped because every person is away.

        The match pauses on a person's turn, so that their move is enough to resume it.
        """
        for seat in self.seats:
            if seat.present:
                return False
        turn = self.seat_on_turn
        if turn is None or self.played_out:
            return False
        return self.seats[turn].player is not None and not self.seats[turn].given_up

    @property
    def seat_on_turn(self) -> int | None:
        game = self.game
        if self.status != "playing" or game is None or not any(game.hands):
            return None
        return game.trick.next_seat(len(game.hands))

    @property
    def needs_deal(self) -> bool:
        return (
            not self.over
            and self.game_number == len(self.results)
            and all(seat.filled for seat in self.seats)
            and (self.setup.auto_start or self.host_has_started)
        )

    def side_of(self, seat: int) -> int:
        return seat % len(self.wins)

    def seat_of(self, player: str | None) -> int | None:
        if player is not None:
            for number, seat in enumerate(self.seats):
                if seat.player == player:
                    return number
        return None

    def seat_kept_for(self, player: str | None) -> int | None:
        """Return the seat that is reserved for this invited player, if any."""
        return next((n for n, seat in enumerate(self.seats) if player and seat.invited == player), None)
