"""The route that lists the people with whom the caller has played."""

from datetime import datetime
from functools import partial
from typing import Annotated, TypedDict
from uuid import UUID

from django.db.models import Max, Q
from rest_framework.request import Request

from games.engine.shapes.kinds import Time
from games.engine.shapes.match import PlayerView
from games.engine.view import timestamp
from games.http.operations import Answer, operation
from games.http.paging import LAST_PAGE, Next, NextCursor, PageQuery, cursor_text, page_of
from games.http.spec import examples
from games.http.views import Resource
from games.models import Player, Seat
from games.players import selectors
from games.players.routes import ANA
from games.players.shapes import VersusView
from games.storage.paging import Cursor

# Only this many matches are searched, so that the list stays cheap for a program that has played a million.
LATEST_MATCHES = 2000


class OpponentView(TypedDict):
    """Someone with or against whom you have played."""

    player: PlayerView
    last_match_at: Annotated[Time, "When your latest match together was made."]
    versus: VersusView


class OpponentListView(TypedDict):
    """Players, the one from your latest match first."""

    results: list[OpponentView]
    next: Next
    next_cursor: NextCursor


_EXAMPLE = {"player": ANA, "last_match_at": examples.TIME, "versus": {"wins": 1, "losses": 3}}


class Opponents(Resource):
    @operation(
        "list_opponents",
        "The people you have played with",
        tag="players",
        query=PageQuery,
        answers={200: Answer("A page of them.", {"results": [_EXAMPLE], **LAST_PAGE})},
    )
    def get(self, request: Request) -> OpponentListView:
        """Lists the partners and opponents from your latest 2,000 matches, each once. It leaves out deleted
        players, and tables that never started.
        """
        found, links = page_of(
            self, partial(_last_meetings, self.player), lambda last: cursor_text(last[1], last[0])
        )
        players = Player.objects.in_bulk([id for id, _ in found])
        records = selectors.versus(self.player, [str(id) for id in players])
        shown = [
            OpponentView(
                player=selectors.as_others_see(players[id]),
                last_match_at=timestamp(at),
                versus=records[str(id)],
            )
            for id, at in found
        ]
        return {"results": shown, **links}


def _last_meetings(player: str, cursor: Cursor | None, limit: int) -> list[tuple[UUID, datetime]]:
    """Return the other players' ids, each with the time of their latest match with this player."""
    own = Seat.objects.filter(player_id=player).order_by("-match_created_at").values("match")
    started = Q(match__status__in=("playing", "finished")) | Q(match__turn__gt=1)
    seats = Seat.objects.filter(started, match__in=own[:LATEST_MATCHES], player__deleted=False)
    meetings = seats.exclude(player_id=player).values("player_id").annotate(at=Max("match_created_at"))
    if cursor:
        meetings = meetings.filter(
            Q(at__lt=cursor.created_at) | Q(at=cursor.created_at, player_id__lt=cursor.id)
        )
    return list(meetings.order_by("-at", "-player_id").values_list("player_id", "at")[:limit])
