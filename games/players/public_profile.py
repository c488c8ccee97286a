"""The routes for a player's public profile and their public matches."""

from functools import partial
from typing import Annotated, TypedDict

from rest_framework.request import Request

from games.engine.shapes.kinds import Avatar, Id, Kind, Tag, Time
from games.engine.tags import tag_of
from games.engine.view import timestamp
from games.http.operations import Answer, operation
from games.http.paging import PageQuery
from games.http.spec import examples
from games.matches.routes.base import MatchListView, a_list, listing
from games.matches.selectors import public_results
from games.models import Player
from games.players import selectors
from games.players.shapes import PlayerStatsView, VersusView
from games.ratings.routes import PlayerResource
from games.ratings.selectors import ratings
from games.ratings.shapes import RatingView


class PublicProfileView(TypedDict):
    """A player as anyone sees them."""

    id: Id
    name: Annotated[str | None, "Null while the player is banned. Show it as plain text."]
    tag: Tag
    kind: Kind
    avatar: Avatar
    created_at: Time
    stats: PlayerStatsView
    ratings: Annotated[list[RatingView], "One for each table size at which they have played a rated match."]
    versus: Annotated[VersusView | None, "Your record against them. Null if you sent no token."]


EXAMPLE = PublicProfileView(
    id=examples.ANA,
    name="Ana",
    tag=tag_of(examples.ANA),
    kind="person",
    avatar="fox",
    created_at="2026-01-01T00:00:00.000Z",
    stats={"matches": 31, "wins": 17},
    ratings=[
        {
            "players": 2,
            "rating": 1712,
            "matches": 24,
            "provisional": False,
            "best": 1740,
            "rank": 1,
            "matches_to_ladder": 0,
        }
    ],
    versus={"wins": 1, "losses": 3},
)


class PublicProfile(PlayerResource):
    @operation(
        "get_player", "Anyone's profile", tag="ratings", answers={200: Answer("The profile.", EXAMPLE)}
    )
    def get(self, request: Request, id: str) -> PublicProfileView:
        """Returns a player's public profile. A deleted player is not found."""
        return public_profile(self.requested_player(), self.viewer)


class PublicMatches(PlayerResource):
    @operation(
        "list_player_matches",
        "Anyone's results",
        tag="ratings",
        query=PageQuery,
        answers={200: a_list(examples.match())},
    )
    def get(self, request: Request, id: str) -> MatchListView:
        """The public matches that the player has won or lost, newest first. Every rated match is public.
        Their seat's `outcome` says which it was."""
        return listing(self, partial(public_results, str(self.requested_player().id)), self.viewer)


def public_profile(player: Player, viewer: str | None) -> PublicProfileView:
    id = str(player.id)
    return {
        "id": id,
        "name": None if player.blocked else player.name,
        "tag": tag_of(id),
        "kind": player.kind,
        "avatar": player.shown_avatar,
        "created_at": timestamp(player.created_at),
        "stats": selectors.public_stats(id),
        "ratings": ratings(id),
        "versus": selectors.versus(viewer, [id])[id] if viewer else None,
    }
