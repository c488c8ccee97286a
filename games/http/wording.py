"""Turns each refusal of the engine or of a service into a problem, with an error code and a message."""

from collections.abc import Sequence
from functools import reduce

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.db import InterfaceError, OperationalError

from games import errors
from games.cards.names import rank_name, short_name
from games.engine import records, refusals
from games.engine.cards import CARDS
from games.http import limit_wording
from games.http.problems import Invalid, Problem
from games.language import Text

NO_TOKEN = Text("Send “Authorization: Bearer TOKEN”. POST /api/v1/players gives a token.")
APP_KEY_REFUSED = Text("An app's key does not work here. Send a player's token.")
CRASH = Text("The server failed. Give its operator the X-Request-ID of this answer.")
DATABASE_DOWN = Text("The database is not answering. Send the request again shortly.")

# `{name}` is filled from the refusal's attribute of that name.
_PLAIN: dict[type[Exception], tuple[str, Text]] = {
    refusals.NotSeated: (
        "not_seated",
        Text("You have no seat in this match, so you can only watch."),
    ),
    refusals.StaleTurn: (
        "stale_turn",
        Text("You sent turn {sent}, but the match is at turn {current}."),
    ),
    refusals.NotYourTurn: (
        "not_your_turn",
        Text("It is not your turn: seat {seat_on_turn} is to move."),
    ),
    refusals.MatchFull: ("match_full", Text("Every seat is taken.")),
    refusals.SeatTaken: ("seat_taken", Text("Seat {seat} is taken.")),
    refusals.MatchNotPlaying: (
        "match_not_playing",
        Text("The match has not started, or is over."),
    ),
    refusals.MatchNotWaiting: (
        "match_not_waiting",
        Text("The match is over and takes no more players."),
    ),
    refusals.MatchHasStarted: ("match_not_waiting", Text("The match has started.")),
    refusals.NotHost: (
        "not_host",
        Text("Only the host of a hosted table may do this."),
    ),
    refusals.NotInvited: (
        "not_invited",
        Text("No seat is kept for you here."),
    ),
    refusals.WasKicked: (
        "kicked",
        Text("The host has removed you from this table."),
    ),
    refusals.HasDeclined: ("declined", Text("You have declined this match.")),
    refusals.HasResigned: (
        "resigned",
        Text("You have resigned, and cannot take the seat back."),
    ),
    refusals.HasForfeited: ("forfeited", Text("You are out of this match, and cannot take the seat back.")),
    refusals.MatchIsOver: ("match_not_playing", Text("The match is already over.")),
    refusals.CheckingIn: (
        "checking_in",
        Text("This match is waiting for its players to check in. Its seats and its start are fixed."),
    ),
    refusals.PlayingOut: (
        "played_out",
        Text("Time is up, and the computer is finishing the match for everyone."),
    ),
    refusals.MatchNotFinished: (
        "match_not_finished",
        Text("The match has not been played to its end."),
    ),
}
_ILLEGAL: dict[type[Exception], Text] = {
    refusals.CardNotHeld: Text("{move} is not in the hand."),
    refusals.NothingToDecide: Text(
        "Play a card: gata is only for an opener who is asked whether to continue."
    ),
    refusals.GameOver: Text("{move} comes after the game's last card."),
    refusals.CannotContinue: Text("{move} cannot continue this trick: play {ranks}, or say gata."),
}
_RECORD: dict[type[Exception], Text] = {
    records.WrongDeckSize: Text(
        "The deck of game {game} has {size} cards, and this table plays with {expected}."
    ),
    records.RepeatedCard: Text("The deck of game {game} has {card} twice."),
    records.MissingCard: Text("The deck of game {game} lacks {card}."),
    records.OpenerNotAtTable: Text("Game {game} is opened by seat {opener}, which this table does not have."),
    records.WrongOpener: Text("Game {game} must be opened by seat {expected}, not {opener}."),
    records.UnfinishedGame: Text("Game {game} is unfinished, and only the last game may be."),
    records.GameAfterTheEnd: Text("Game {game} comes after the match was won."),
}


def problem_for(error: Exception) -> Problem | None:
    """Return the problem to send for this error, or None if the error is unexpected."""
    kind = type(error)
    if isinstance(error, Problem):
        return error
    if isinstance(error, errors.InvitationsClosed):
        return Problem(error.code, error.text, player_id=error.player)
    if isinstance(error, errors.Denial):
        return Problem(error.code, error.text.format(**vars(error)))
    if isinstance(error, refusals.Refusal) and kind in _PLAIN:
        return refusal_with(error)
    match error:
        case refusals.IllegalMove():
            return Problem("illegal_move", _illegal(error), legal_moves=list(error.legal_moves))
        case records.IllegalRecordedMove():
            where = Text("Game {game}, move {move_number}: {why}")
            place = {"game": error.game, "move_number": error.move_number}
            detail, legal = where.format(why=_illegal(error.cause), **place), list(error.cause.legal_moves)
            return Problem(
                "illegal_move", detail, legal_moves=legal, game=error.game, move_number=error.move_number
            )
        case records.InvalidRecord():
            return Problem("invalid_record", why_invalid(error), game=error.game)
        case refusals.NoSuchSeat():
            return Invalid([("seat", no_such_seat(error.players))])
        case refusals.NoSuchSide():
            return Invalid(
                [("winner", Text("This table has sides 0 to {last}.").format(last=error.sides - 1))]
            )
        case refusals.KicksThemselves():
            return Invalid(
                [
                    (
                        "seat",
                        Text("This is your own seat: leave instead."),
                    )
                ]
            )
        case errors.NoSuchEvent():
            last = Text("The last event is {last}.")
            return Invalid([("at", last.format(last=error.last))])
        case errors.LimitReached():
            return limit_wording.problem_for(error)
        case DisallowedHost():
            return Invalid([("Host", Text("This server has no such name."))])
        case OperationalError() | InterfaceError():
            return Problem("unavailable", DATABASE_DOWN, retry_after=1)
    return None


def refusal_with(refusal: refusals.Refusal, **members: object) -> Problem:
    """Return the problem for one of the refusals in `_PLAIN`, with `members` added to its body."""
    code, text = _PLAIN[type(refusal)]
    return Problem(code, text.format(**vars(refusal)), retry_after=None, **members)


def why_invalid(error: records.InvalidRecord) -> Text:
    return _RECORD[type(error)].format(**vars(error))


def no_such_seat(players: int) -> Text:
    return Text("This table has seats 0 to {last}.").format(last=players - 1)


def body_too_large() -> Problem:
    text = Text("The body is over the limit of {most} bytes.")
    return Problem("too_large", text.format(most=settings.DATA_UPLOAD_MAX_MEMORY_SIZE))


def _illegal(error: refusals.IllegalMove) -> Text:
    move = Text.untranslated(error.move)
    if error.move in CARDS:
        move = move.with_deck(german=short_name(error.move, "german"))
    return _ILLEGAL[type(error)].format(move=move, ranks=_ranks(getattr(error, "ranks", ())))


def _rank(rank: str) -> Text:
    a, an = Text("a {rank}"), Text("an {rank}")
    if rank in ("J", "Q"):
        return a.format(rank=rank).with_deck(german=an.format(rank=rank_name(rank, "german")))
    return (an if rank in ("8", "A") else a).format(rank=rank)


def _ranks(ranks: Sequence[str]) -> Text:
    """List ranks as "a K or a 7"."""
    named = [_rank(rank) for rank in ranks]
    if not named:
        return Text.untranslated("")
    either = Text.in_context("ranks that can continue a trick", "{first} or {second}")
    return reduce(lambda first, second: either.format(first=first, second=second), named)
