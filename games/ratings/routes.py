"""Leaderboards, and a rating's history."""

import re
from functools import partial
from typing import Any

from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request

from games.engine.shapes.kinds import PLAYER_KINDS
from games.engine.table import TABLE_SIZES
from games.engine.tags import tag_of
from games.errors import PlayerNotFound
from games.http.input.fields import Choice, Number, String
from games.http.input.forms import refuse
from games.http.operations import Answer, operation
from games.http.paging import ABOUT_CURSOR, BAD_CURSOR, LAST_PAGE, PageQuery, page_of
from games.http.spec import examples
from games.http.views import OpenResource
from games.infrastructure import sql
from games.models import Player
from games.ratings import selectors
from games.ratings.shapes import LeaderboardView, PlaceView, RatingHistoryView

_ANA = PlaceView(
    rank=1,
    player={
        "id": examples.ANA,
        "name": "Ana",
        "tag": tag_of(examples.ANA),
        "kind": "person",
        "avatar": "fox",
    },
    rating=1712,
    matches=24,
)
_RESULT = {"match_id": examples.MATCH_ID, "at": "2026-01-01T00:00:00.000Z", "won": True, "change": 21}


class PlaceCursor(String):
    def to_internal_value(self, data: Any) -> Any:
        parts = re.fullmatch("(-?[0-9]{1,9})-([0-9a-f]{32})", data)
        return (int(parts[1]), parts[2]) if parts else refuse(BAD_CURSOR)


class ResultCursor(String):
    def to_internal_value(self, data: Any) -> Any:
        return int(data) if re.fullmatch("[0-9]{1,9}", data) else refuse(BAD_CURSOR)


class TableSizeQuery(PageQuery):
    players = Number(min(TABLE_SIZES), max(TABLE_SIZES), default=2, help_text="The table size.")


class LeaderboardQuery(TableSizeQuery):
    cursor = PlaceCursor(required=False, help_text=ABOUT_CURSOR)  # type: ignore[assignment]
    kind = Choice(PLAYER_KINDS, default="person", help_text="People and programs have separate leaderboards.")


class HistoryQuery(TableSizeQuery):
    cursor = ResultCursor(required=False, help_text=ABOUT_CURSOR)  # type: ignore[assignment]


class Leaderboard(OpenResource):
    @operation(
        "get_leaderboard",
        "The best players",
        tag="ratings",
        query=LeaderboardQuery,
        answers={
            200: Answer(
                "A page of them.", {"results": [_ANA], **LAST_PAGE, "you": _ANA, "matches_to_ladder": 0}
            )
        },
    )
    def get(self, request: Request) -> LeaderboardView:
        """Lists the best players first. It leaves out provisional ratings, and players who were deleted,
        banned or delisted by the operator. A player whose rating changes while you page can be missed or
        listed twice.
        """
        ladder = selectors.Ladder(self.query["players"], self.query["kind"])
        places, links = page_of(
            self,
            partial(selectors.places, ladder),
            lambda last: f"{last['rating']}-{sql.key(last['player']['id'])}",
        )
        left = selectors.matches_to_ladder(self.viewer, ladder.players)
        you = selectors.place_of(ladder, self.viewer) if self.viewer else None
        return {"results": places, **links, "you": you, "matches_to_ladder": left}


class PlayerResource(OpenResource):
    """A route under /players/{id}."""

    path_parameters = [
        OpenApiParameter("id", {"type": "string", "format": "uuid"}, "path", description="The player's id.")
    ]
    refusals = [PlayerNotFound()]

    def requested_player(self) -> Player:
        found = Player.objects.filter(id=self.kwargs["id"], deleted=False).first()
        if found is None:
            raise PlayerNotFound
        return found


class History(PlayerResource):
    @operation(
        "get_rating_history",
        "A rating's history",
        tag="ratings",
        query=HistoryQuery,
        answers={
            200: Answer(
                "A page of it.", {"results": [{**_RESULT, "rating": 1712, "matches": 24}], **LAST_PAGE}
            )
        },
    )
    def get(self, request: Request, id: str) -> RatingHistoryView:
        """The player's rated matches at one table size, newest first, each with the rating after it."""
        select = partial(selectors.history, str(self.requested_player().id), self.query["players"])
        results, links = page_of(self, select, lambda last: str(last["matches"]))
        return {"results": results, **links}
