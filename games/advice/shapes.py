"""Hints and reviews as callers get them."""

from typing import Annotated, TypedDict

from games.engine.shapes.kinds import Chance, Move


class PendingView(TypedDict):
    """The answer is not ready."""

    retry_after: Annotated[int, "Seconds, as in the `Retry-After` header."]


class RatedMoveView(TypedDict):
    """A move as the expert judges it."""

    move: Move
    win_chance: Annotated[Chance, "Of your side winning this game after it."]
    reason: Annotated[str, "One line, in Romanian or English."]


class HintView(TypedDict):
    """The expert's view of your turn."""

    turn: int
    moves: Annotated[list[RatedMoveView], "Every legal move, the best first."]


class DecisionView(TypedDict):
    """One of your moves beside the expert's choice."""

    turn: int
    seq: Annotated[int, "Of your move's event. `get_match` with `at` one lower shows what you saw."]
    move: Move
    win_chance: Annotated[Chance, "After your move."]
    best_move: Move
    best_win_chance: Annotated[Chance, "After the expert's."]
    agrees: Annotated[bool, "Your move is the expert's, or as good."]
    reason: Annotated[str, "Why `best_move`, in Romanian or English."]


class ReviewView(TypedDict):
    """Your decisions in one game."""

    game: int
    decisions: Annotated[list[DecisionView], "Forced moves and the computer's moves for you are left out."]
