"""The exceptions with which services refuse a request for reasons other than the rules of the game."""

from dataclasses import dataclass
from typing import ClassVar

from games.language import Text


class Denial(Exception):
    """A refusal with its own error code and message. `{name}` in `text` is replaced by that attribute."""

    code: ClassVar[str]
    text: ClassVar[Text]


class MatchNotFound(Denial):
    """The match does not exist, or is private to other people. The caller is not told which."""

    code = "not_found"
    text = Text("There is no such match, or it is private and you have no seat in it.")


class UnknownCode(Denial):
    code = "not_found"
    text = Text("No match has this join code.")


class PlayerNotFound(Denial):
    code = "not_found"
    text = Text("There is no such player.")


class PlayerGone(Denial):
    code = "unauthenticated"
    text = Text("This player was deleted or banned.")


class IdempotencyConflict(Denial):
    code = "idempotency_conflict"
    text = Text("You have already used this Idempotency-Key for a different request.")


class HintsUnavailable(Denial):
    code = "hints_unavailable"
    text = Text("Hints are given only where you are the only person at the table.")


class NoHintsWhenRated(HintsUnavailable):
    text = Text("A rated match has no hints.")


class NoHintsInTournament(HintsUnavailable):
    text = Text("A tournament's match has no hints.")


class NoReviewWhileRated(Denial):
    code = "match_not_finished"
    text = Text("A rated match can be reviewed once it is over.")


class RatedTable(Denial):
    code = "rated_table"
    text = Text("At a rated table the server chooses who sits where. Ask for a rated quick match.")


@dataclass(eq=False)
class MatchDamaged(Denial):
    code = "match_damaged"
    text = Text("What is stored of this match cannot be read. The operator has been told.")
    match_id: str
    problem: str
    """A description of the damage for the operator. It never names a card."""


@dataclass(eq=False)
class GameNotFinished(Denial):
    code = "match_not_finished"
    text = Text("Game {game} of this match has not ended.")
    game: int


@dataclass(eq=False)
class InvitationsClosed(Denial):
    code = "invitations_closed"
    text = Text("This player does not accept invitations.")
    player: str


@dataclass(eq=False)
class NoSuchInvitee(Exception):
    player: str


@dataclass(eq=False)
class NoSuchEvent(Exception):
    seq: int
    last: int


@dataclass(eq=False)
class LimitReached(Exception):
    limit: str
    retry_after: int
