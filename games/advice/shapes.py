"""Hints and reviews as callers get them."""

from typing import Annotated, TypedDict

from games.engine.shapes.kinds import Chance, Move


class PendingView(TypedDict):
    """The answer is not ready."""

    retry_after: Annotated[int, "Seconds, as in the `Retry-After` header."]


class RatedMoveView(TypedDict):
    """A move as the expert judges it."""

    move: Move
    win_chance: Annotated[
        Chance,
        "Of your side winning this game after it, if you then play as the expert would, against the "
        "computers at this table. A void game counts as `1 / rules.sides` of a win.",
    ]
    reason: Annotated[
        str,
        "What it does, said to you, in one line of your language. If the best move is a surprising one, a "
        "second sentence says what it buys.",
    ]
    mistake: Annotated[bool, "It falls short of the expert's move by more than the estimate's noise."]


class HintView(TypedDict):
    """The expert's view of your turn."""

    turn: int
    moves: Annotated[list[RatedMoveView], "Every legal move, the best first."]


class DecisionView(TypedDict):
    """One of your moves beside the expert's choice."""

    turn: int
    seq: Annotated[int, "Of your move's event. `get_match` with `at` one lower shows what you saw."]
    move: Move
    win_chance: Annotated[Chance, "After your move, counted as in `RatedMove`."]
    best_move: Move
    best_win_chance: Annotated[Chance, "After the expert's."]
    agrees: Annotated[bool, "Your move is the expert's, or as good."]
    reason: Annotated[str, "Why `best_move`, said of the expert, in your language."]
    mistake: Annotated[
        bool,
        "The gap is beyond the estimate's noise. With neither this nor `agrees`, it is too close to call.",
    ]
    moves: Annotated[
        list[RatedMoveView], "Every legal move, the best first, to judge another try at this position."
    ]


_DEAL_CHANCES = (
    "By side, the chance of winning the game from the cards as they lay, if the expert's policy, which sees "
    "only its own hand, played every seat. They add up to 1, and a void game is shared."
)


class LuckView(TypedDict):
    """How good each side's cards were in one game."""

    game: int
    deal_chances: Annotated[list[Chance], _DEAL_CHANCES]


class ReviewView(TypedDict):
    """Your decisions in one game."""

    game: int
    deal_chances: Annotated[
        list[Chance] | None,
        _DEAL_CHANCES + " Null the first time that you read a review which an earlier release made.",
    ]
    decisions: Annotated[list[DecisionView], "Forced moves and the computer's moves for you are left out."]
