"""The shapes of a record, of an exported match, and of the result of replaying one."""

from typing import Annotated, NotRequired, TypedDict, get_args

from games.engine.match import EndReason
from games.engine.outcomes import Outcome
from games.engine.shapes.kinds import AtMost, Between, Card, ClosedSet, Id, Move, OpenSet, Target, Time
from games.engine.shapes.match import SeatView, TrickView
from games.engine.shapes.rules import RulesView

RECORD_FORMAT = ClosedSet(
    "RecordFormat",
    "Format 2 adds `rules`. Format 1 is written for the default rules with a target of 2, 3 or 10.",
    ("septica-record/1", "septica-record/2"),
)
# This is far more than any real game needs. So a list that is slightly too long reaches the engine, whose
# error names the rule that it breaks.
LONGEST_LIST = 200


class RecordedGameView(TypedDict):
    """One game of a record."""

    opener: Annotated[int, Between(0, 5), "The seat that is dealt to first and leads first."]
    deck: Annotated[list[Card], AtMost(LONGEST_LIST), "From the top, without the removed 8s."]
    moves: Annotated[list[Move], AtMost(LONGEST_LIST), "In the order played."]


class MatchRecordView(TypedDict):
    """A whole match as its decks and moves."""

    format: Annotated[str, RECORD_FORMAT]
    players: Annotated[int, Between(2, 6)]
    target: Annotated[Target, "The wins that take the match."]
    games: Annotated[list[RecordedGameView], AtMost(LONGEST_LIST)]
    rules: NotRequired[Annotated[RulesView, "In format 2 only."]]


class ExportedResultView(TypedDict):
    """How a match ended for you."""

    seat: Annotated[int, "Your seat."]
    outcome: Annotated[str | None, "Null if the match did not count for you.", OpenSet(get_args(Outcome))]
    rating_change: Annotated[int | None, "Null if the match did not change your rating."]


class ExportedMatchView(TypedDict):
    """Which match a record is of."""

    id: Id
    created_at: Time
    ended_at: Time | None
    end_reason: Annotated[str | None, "Why it ended.", OpenSet(get_args(EndReason))]
    seats: list[SeatView]
    you: Annotated[ExportedResultView | None, "Null for a spectator."]


class MatchExportView(TypedDict):
    """A match that is over, with its record."""

    match: ExportedMatchView
    record: Annotated[MatchRecordView, "Its last game is unfinished if the match ended during that game."]


class ReplayedGameView(TypedDict):
    """A game after its last recorded move."""

    finished: bool
    points: Annotated[list[int], "By side."]
    winner: Annotated[int | None, "A side; null if the game is unfinished or void."]
    all_points: bool
    stake: Annotated[int, "What it added to its winner's `wins`; 0 if it is unfinished or void."]
    tricks: Annotated[list[TrickView], "The finished tricks."]
    hands: Annotated[list[Annotated[list[Card], "One seat's hand."]], "By seat."]
    legal_moves: Annotated[list[Move], "Those of the seat on turn."]


class ReplayView(TypedDict):
    """What a record comes to."""

    wins: Annotated[list[int], "By side."]
    winner: Annotated[int | None, "A side, if the match was won."]
    games: list[ReplayedGameView]
