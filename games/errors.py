"""Why a service says no, where the rules of the game have nothing to do with it."""

from dataclasses import dataclass
from typing import ClassVar

from games.language import Text


class Denial(Exception):
    """Carries its own error code and wording. `{name}` in the text is filled from that attribute."""

    code: ClassVar[str]
    text: ClassVar[Text]


class MatchNotFound(Denial):
    """No such match, or a private one of other people: a caller cannot tell which."""

    code = "not_found"
    text = Text(
        "There is no such match, or it is private and you have no seat in it.",
        "Meciul nu există sau este privat și nu ai un loc la masă.",
    )


class UnknownCode(Denial):
    code = "not_found"
    text = Text("No match has this join code.", "Niciun meci nu are acest cod.")


class PlayerNotFound(Denial):
    code = "not_found"
    text = Text("There is no such player.", "Acest jucător nu există.")


class PlayerGone(Denial):
    code = "unauthenticated"
    text = Text("This player was deleted or blocked.", "Acest jucător a fost șters sau blocat.")


class IdempotencyConflict(Denial):
    code = "idempotency_conflict"
    text = Text(
        "You have already used this Idempotency-Key for a different request.",
        "Ai folosit deja acest Idempotency-Key pentru o altă cerere.",
    )


class HintsUnavailable(Denial):
    code = "hints_unavailable"
    text = Text(
        "Hints are given only where you are the only person at the table.",
        "Primești sugestii doar când ești singura persoană de la masă.",
    )


class NoHintsWhenRated(HintsUnavailable):
    text = Text("A rated match has no hints.", "Într-un meci cu rating nu primești sugestii.")


class NoReviewWhileRated(Denial):
    code = "match_not_finished"
    text = Text(
        "A rated match can be reviewed once it is over.",
        "Un meci cu rating poate fi analizat după ce se încheie.",
    )


class RatedTable(Denial):
    code = "rated_table"
    text = Text(
        "At a rated table the server chooses who sits where. Ask for a rated quick match.",
        "La o masă cu rating, serverul alege cine și unde stă. Cere un joc rapid cu rating.",
    )


@dataclass(eq=False)
class MatchDamaged(Denial):
    code = "match_damaged"
    text = Text(
        "What is stored of this match cannot be read. The operator has been told.",
        "Datele acestui meci nu pot fi citite. Administratorul a fost anunțat.",
    )
    match_id: str
    problem: str
    """For the operator. It names no card."""


@dataclass(eq=False)
class GameNotFinished(Denial):
    code = "match_not_finished"
    text = Text("Game {game} of this match has not ended.", "Jocul {game} al acestui meci nu s-a încheiat.")
    game: int


@dataclass(eq=False)
class InvitationsClosed(Denial):
    code = "invitations_closed"
    text = Text("Player {player} does not accept invitations.", "Jucătorul {player} nu primește invitații.")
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
