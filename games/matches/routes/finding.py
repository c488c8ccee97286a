"""Making, finding and joining matches."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from rest_framework.response import Response

from games import errors
from games.engine import refusals
from games.engine.rules import PRESETS
from games.engine.shapes.match import MatchView
from games.http.input.fields import Choice
from games.http.input.forms import refuse
from games.http.operations import operation
from games.http.spec import examples
from games.http.views import OpenResource, Resource
from games.language import Text
from games.limits import rates
from games.matches import selectors
from games.matches.forms import CreateMatch, JoinMatch, QuickMatch, read_bot, read_order
from games.matches.routes.base import ListQuery, MatchListView, a_list, a_match, listing
from games.matches.rules_form import read_rules
from games.matches.services import matchmaking, seating
from games.storage.codes import read_code

IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key",
    {"type": "string", "minLength": 1, "maxLength": 255},
    "header",
    description="Any text of yours, such as a UUID. The same request with the same key gives the same match.",
)


def idempotency_key(request: Request) -> str | None:
    key: str | None = request.META.get("HTTP_IDEMPOTENCY_KEY")
    if key is not None and not 0 < len(key) <= 255:
        refuse(
            Text("Must be 1 to 255 characters.", "Trebuie să aibă între 1 și 255 de caractere."),
            IDEMPOTENCY_KEY.name,
        )
    return key


class Matches(Resource):
    @operation(
        "list_matches",
        "Your matches",
        tag="matches",
        query=ListQuery,
        answers={200: a_list(examples.match())},
    )
    def get(self, request: Request) -> MatchListView:
        """The matches in which you have a seat, newest first."""
        return listing(
            self, partial(selectors.own_matches, self.player, self.query.get("status")), self.viewer
        )

    @operation(
        "create_match",
        "Make a match",
        tag="matches",
        parameters=[IDEMPOTENCY_KEY],
        body=(CreateMatch, {"players": 2, "bots": [{"level": "medium"}]}),
        answers={201: a_match(examples.match(0), headers={"Location": "The new match's path."})},
        errors=[errors.IdempotencyConflict(), errors.MatchNotFound()],
    )
    def post(self, request: Request) -> Response:
        """You take the lowest seat that no bot names. The match starts when its last seat fills; until then,
        pass its `code` to your friends. An `Idempotency-Key` whose match is private and no longer has a seat
        of yours gets `not_found`."""
        match = seating.create(self.player, read_order(self.body), idempotency_key(request)).match_for(
            self.viewer
        )
        return Response(match, 201, headers={"Location": f"/api/v1/matches/{match['id']}"})


class LobbyQuery(ListQuery):
    rules = Choice(
        (selectors.ANY_RULES, *PRESETS),
        required=False,
        help_text="All tables, or a preset's. If absent: the default rules, and a target of 2, 3 or 10.",
    )


class Lobby(OpenResource):
    @operation(
        "get_lobby",
        "Public matches",
        tag="matches",
        query=LobbyQuery,
        answers={200: a_list(examples.waiting_match(None))},
    )
    def get(self, request: Request) -> MatchListView:
        """Public matches that are waiting (join them by `code`) or playing (watch them), newest first."""
        select = partial(selectors.lobby, self.query.get("status"), rules=self.query.get("rules"))
        return listing(self, select, self.viewer)


class Quick(Resource):
    @operation(
        "quick_match",
        "Play with whoever comes",
        tag="matches",
        body=(QuickMatch, {"players": 2, "wait_seconds": 0}),
        answers={200: a_match(examples.match(0))},
    )
    def post(self, request: Request) -> MatchView:
        """Seats you at a waiting quick table of that size, or opens one. It is public, and played to 2 wins.
        When the shortest wait at the table runs out, computers take the free seats. Calling again while you
        wait gives the same match."""
        size, wait = self.body["players"], self.body["wait_seconds"]
        bot, rules = read_bot(self.body), read_rules(self.body)
        return matchmaking.quick_match(self.player, size, wait, bot, rules).match_for(self.viewer)


class ByCode(Resource):
    @contextmanager
    def guessing(self) -> Iterator[None]:
        with (
            rates.guess("code_guesses", self.player, errors.UnknownCode),
            rates.guess("address_code_guesses", self.address, errors.UnknownCode),
        ):
            yield


class Join(ByCode):
    @operation(
        "join_match",
        "Take a seat",
        tag="matches",
        body=(JoinMatch, {"code": examples.CODE}),
        answers={200: a_match(examples.match(0))},
        errors=[
            errors.UnknownCode(),
            refusals.MatchFull(),
            refusals.SeatTaken(1),
            refusals.MatchNotWaiting(),
        ],
    )
    def post(self, request: Request) -> MatchView:
        """Partners sit opposite each other, so choose a seat to choose a side. If you already have a seat
        this changes nothing, except that it takes the seat back from the computer."""
        with self.guessing():
            return seating.join(self.player, read_code(self.body["code"]), self.body.get("seat")).match_for(
                self.viewer
            )


class Invitation(ByCode):
    @operation(
        "get_invitation",
        "Look at a table before joining",
        tag="matches",
        parameters=[OpenApiParameter("code", str, "path", description="The join code.")],
        answers={200: a_match(examples.waiting_match(None))},
        errors=[errors.UnknownCode(), refusals.MatchFull(), refusals.MatchNotWaiting()],
    )
    def get(self, request: Request, code: str) -> MatchView:
        """Shows who sits where, so that you can choose a seat. It takes none."""
        with self.guessing():
            return selectors.invitation(read_code(code), self.player).match_for(self.viewer)
