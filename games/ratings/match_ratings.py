"""The ratings of the people at one table."""

from typing import Annotated, TypedDict

from rest_framework.request import Request

from games.engine.skill import Skill
from games.http.operations import Answer, operation
from games.http.tickets import TicketQuery
from games.matches import selectors
from games.matches.routes.base import Watching
from games.models import Rating, RatingChange


class SeatRatingView(TypedDict):
    """One person's rating at this table's size."""

    seat: int
    rating: Annotated[int, "What this match left it at if there is a `change`, and otherwise what it is now."]
    change: Annotated[int | None, "What this match did to it. Null if the match has not been rated for them."]
    provisional: Annotated[bool, "As in `Rating`."]


class MatchRatingsView(TypedDict):
    """The ratings at a table."""

    ratings: Annotated[list[SeatRatingView], "One for each seated person who is not deleted or banned."]


_EXAMPLE: MatchRatingsView = {"ratings": [{"seat": 0, "rating": 1444, "change": -56, "provisional": True}]}


class MatchRatings(Watching):
    @operation(
        "get_match_ratings",
        "Get the ratings at a table",
        tag="ratings",
        query=TicketQuery,
        answers={200: Answer("The ratings.", _EXAMPLE)},
    )
    def get(self, request: Request, id: str) -> MatchRatingsView:
        """Anyone who can see the match may call this. Someone with no rated match has a newcomer's rating."""
        current = selectors.readable(id, self.reader)
        state = current.state
        people = set(state.people) - current.roster.barred
        rows = Rating.objects.filter(player__id__in=people, players=state.setup.players)
        changes = {str(row.player_id): row for row in RatingChange.objects.filter(match_id=id)}
        skills = {str(row.player_id): row.skill for row in (*rows, *changes.values())}
        ratings = []
        for number, seat in enumerate(state.seats):
            if seat.player and seat.player in people:
                skill, change = skills.get(seat.player, Skill()), changes.get(seat.player)
                ratings.append(
                    SeatRatingView(
                        seat=number,
                        rating=skill.rating,
                        change=change.change if change else None,
                        provisional=skill.provisional,
                    )
                )
        return {"ratings": ratings}
