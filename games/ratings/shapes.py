"""Ratings, their history, and ladders."""

from typing import Annotated, TypedDict

from games.engine.shapes.kinds import Id, Time
from games.engine.shapes.match import PlayerView
from games.http.paging import Next, NextCursor


class RatingView(TypedDict):
    """A player's rating at one table size."""

    players: Annotated[int, "The table size."]
    rating: Annotated[int, "A newcomer has 1500, and the computer 1800."]
    matches: Annotated[int, "The number of rated matches that it is based on."]
    provisional: Annotated[bool, "True below 10 matches. A provisional rating is on no leaderboard."]
    best: Annotated[int, "The highest that it has been after a match."]
    rank: Annotated[int | None, "The place on the leaderboard of the player's kind; null if not listed."]
    matches_to_ladder: Annotated[int, "The rated matches left until it is no longer provisional."]


class RatedResultView(TypedDict):
    """What one match did to a rating."""

    match_id: Id
    at: Annotated[Time, "When the match ended."]
    won: bool
    change: int
    rating: Annotated[int, "The rating after the match."]
    matches: Annotated[int, "The player's number of rated matches at this table size, including this one."]


class RatingHistoryView(TypedDict):
    """A rating's changes, newest first."""

    results: list[RatedResultView]
    next: Next
    next_cursor: NextCursor


class PlaceView(TypedDict):
    """A player on a leaderboard."""

    rank: Annotated[int, "From 1. Equal ratings share a rank."]
    player: PlayerView
    rating: int
    matches: int


class LeaderboardView(TypedDict):
    """Players of one kind at one table size, best first."""

    results: list[PlaceView]
    next: Next
    next_cursor: NextCursor
    you: Annotated[PlaceView | None, "Your own place, on every page. Null if you are not listed."]
    matches_to_ladder: Annotated[
        int, "The rated matches that you still need at this table size. Without a token, a newcomer's."
    ]
