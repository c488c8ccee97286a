"""Why a service says no, where the rules of the game have nothing to do with it."""

from dataclasses import dataclass


class MatchNotFound(Exception):
    """No such match, or a private one of other people: a caller cannot tell which."""


class UnknownCode(Exception):
    pass


class PlayerGone(Exception):
    """The player was deleted or blocked."""


class IdempotencyConflict(Exception):
    pass


class HintsUnavailable(Exception):
    pass


@dataclass(eq=False)
class NoSuchEvent(Exception):
    seq: int
    last: int


@dataclass(eq=False)
class GameNotFinished(Exception):
    game: int


@dataclass(eq=False)
class LimitReached(Exception):
    limit: str
    retry_after: int
