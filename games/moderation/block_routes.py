"""The routes with which a player blocks others."""

from typing import Annotated, TypedDict

from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request

from games.engine.shapes.kinds import Time
from games.engine.shapes.match import PlayerView
from games.engine.view import timestamp
from games.errors import PlayerNotFound
from games.http.input.forms import refuse
from games.http.operations import Answer, operation
from games.http.paging import LAST_PAGE, Next, NextCursor, PageQuery, cursor_text, page_of
from games.http.spec import examples
from games.http.views import Resource
from games.language import Text
from games.models import Block
from games.moderation import services
from games.players.routes import ANA
from games.players.selectors import as_others_see
from games.storage.paging import newest_first


class BlockView(TypedDict):
    """A player whom you have blocked."""

    player: PlayerView
    created_at: Annotated[Time, "When you blocked them."]


class BlockListView(TypedDict):
    """Your blocks, newest first."""

    results: list[BlockView]
    next: Next
    next_cursor: NextCursor


_PAGE = {"results": [{"player": ANA, "created_at": examples.TIME}], **LAST_PAGE}


class Blocks(Resource):
    @operation(
        "list_blocks",
        "The players you have blocked",
        tag="safety",
        query=PageQuery,
        answers={200: Answer("A page of them.", _PAGE)},
    )
    def get(self, request: Request) -> BlockListView:
        """A match's events are the same whoever you have blocked. Use this list to hide their reactions."""
        blocks = Block.objects.filter(player_id=self.player).select_related("blocked")
        found, links = page_of(
            self,
            lambda cursor, limit: list(newest_first(blocks, cursor, key="blocked_id")[:limit]),
            lambda last: cursor_text(last.created_at, last.blocked_id),
        )
        shown = [
            BlockView(player=as_others_see(each.blocked), created_at=timestamp(each.created_at))
            for each in found
        ]
        return {"results": shown, **links}


class OneBlock(Resource):
    path_parameters = [
        OpenApiParameter("id", {"type": "string", "format": "uuid"}, "path", description="The player's id.")
    ]

    @operation(
        "block_player",
        "Block a player",
        tag="safety",
        answers={204: Answer("They are blocked.")},
        errors=[PlayerNotFound()],
    )
    def put(self, request: Request, id: str) -> None:
        """They can no longer invite you, rematch you or join a table that you host, and an unrated quick
        match does not pair you with them. Their waiting invitations to you are declined. They are not told.
        It is safe to repeat.
        """
        if id == self.player:
            refuse(Text("You cannot block yourself."))
        services.block(self.player, id)

    @operation(
        "unblock_player",
        "Unblock a player",
        tag="safety",
        answers={204: Answer("They are not blocked.")},
        errors=[PlayerNotFound()],
    )
    def delete(self, request: Request, id: str) -> None:
        """It is safe to repeat, even if the player was deleted. Only a malformed id gets 404."""
        services.unblock(self.player, id)
