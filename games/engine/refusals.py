"""The exceptions with which the engine refuses a command, one for each cause. The API words them."""

from dataclasses import dataclass

from games.engine.cards import Move


class Refusal(Exception):
    """A command that the rules do not allow. Nothing has changed."""


@dataclass(eq=False)
class IllegalMove(Refusal):
    move: Move
    legal_moves: tuple[Move, ...]


class CardNotHeld(IllegalMove):
    pass


class NothingToDecide(IllegalMove):
    """The player said gata when they had to play a card."""


class GameOver(IllegalMove):
    pass


@dataclass(eq=False)
class CannotContinue(IllegalMove):
    ranks: tuple[str, ...]


@dataclass(eq=False)
class StaleTurn(Refusal):
    sent: int
    current: int


@dataclass(eq=False)
class NotYourTurn(Refusal):
    seat_on_turn: int


@dataclass(eq=False)
class SeatTaken(Refusal):
    seat: int


@dataclass(eq=False)
class NoSuchSeat(Refusal):
    seat: int
    players: int


@dataclass(eq=False)
class NoSuchSide(Refusal):
    side: int
    sides: int


class NotSeated(Refusal):
    pass


class MatchFull(Refusal):
    pass


class MatchNotPlaying(Refusal):
    pass


class MatchNotWaiting(Refusal):
    pass


class MatchNotFinished(Refusal):
    pass


class NotHost(Refusal):
    pass


class NotInvited(Refusal):
    pass


class KicksThemselves(Refusal):
    pass


class WasKicked(Refusal):
    pass


class HasDeclined(Refusal):
    pass


class HasResigned(Refusal):
    pass


class MatchHasStarted(MatchNotWaiting):
    pass


class MatchIsOver(MatchNotPlaying):
    pass


class HasForfeited(Refusal):
    pass


class CheckingIn(Refusal):
    """During a check-in the seats are fixed, and only the deadline or the last arrival starts the match."""


class PlayingOut(Refusal):
    """The computer is finishing the match, so people can no longer move."""
