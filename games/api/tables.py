"""Making, finding and joining matches."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request

from games import selectors
from games.api.base import Resource
from games.api.input.fields import refuse
from games.api.input.matches import CreateMatch, JoinMatch, QuickMatch, read_bot, read_code, read_order
from games.api.paging import ListQuery, listing
from games.api.spec import examples
from games.api.spec.operations import Answer, a_match, operation
from games.api.spec.shapes import MatchList
from games.errors import UnknownCode
from games.language import Text
from games.limits import rates
from games.services import matchmaking, seating

_KEY = OpenApiParameter(
    "Idempotency-Key",
    {"type": "string", "minLength": 1, "maxLength": 255},
    "header",
    description="Any text of yours, such as a UUID. The same request with the same key gives the same match.",
)


class Matches(Resource):
    query_forms = {"GET": ListQuery}

    @operation(
        "list_matches",
        "Your matches",
        tag="matches",
        parameters=[ListQuery],
        answers={200: Answer("A page of them.", MatchList, {"results": [examples.match()], "next": None})},
    )
    def get(self, request: Request) -> HttpResponse:
        """The matches in which you have a seat, newest first."""
        return listing(self, partial(selectors.own_matches, self.player))

    @operation(
        "create_match",
        "Make a match",
        tag="matches",
        parameters=[_KEY],
        body=(CreateMatch, {"players": 2, "bots": [{"level": "medium"}]}),
        answers={201: a_match(examples.match(0))},
        errors=["idempotency_conflict", "not_found"],
    )
    def post(self, request: Request) -> HttpResponse:
        """You take the lowest seat that no bot names. The match starts when its last seat fills; until then,
        pass its `code` to your friends. An `Idempotency-Key` whose match is private and no longer has a seat
        of yours gets `not_found`."""
        key = request.META.get("HTTP_IDEMPOTENCY_KEY")
        if key is not None and not 0 < len(key) <= 255:
            refuse(
                Text("Must be 1 to 255 characters.", "Trebuie să aibă între 1 și 255 de caractere."),
                _KEY.name,
            )
        page = seating.create(self.player, read_order(self.body(CreateMatch)), key)
        response = self.match(page, 201)
        response["Location"] = f"/api/v1/matches/{page.state.setup.id}"
        return response


class Lobby(Resource):
    needs_token = False
    query_forms = {"GET": ListQuery}

    @operation(
        "get_lobby",
        "Public matches",
        tag="matches",
        token="optional",
        parameters=[ListQuery],
        answers={
            200: Answer(
                "A page of them.", MatchList, {"results": [examples.waiting_match(None)], "next": None}
            )
        },
    )
    def get(self, request: Request) -> HttpResponse:
        """Public matches that are waiting (join them by `code`) or playing (watch them), newest first."""
        return listing(self, selectors.lobby)


class Quick(Resource):
    @operation(
        "quick_match",
        "Play with whoever comes",
        tag="matches",
        body=(QuickMatch, {"players": 2, "wait_seconds": 0}),
        answers={200: a_match(examples.match(0))},
    )
    def post(self, request: Request) -> HttpResponse:
        """Seats you at a waiting quick table of that size, or opens one. It is public, and played to 2 wins.
        When the shortest wait at the table runs out, computers take the free seats. Calling again while you
        wait gives the same match."""
        fields = self.body(QuickMatch)
        size, wait = fields.get("players", 2), fields.get("wait_seconds", 5)
        return self.match(matchmaking.quick_match(self.player, size, wait, read_bot(fields)))


class ByCode(Resource):
    @contextmanager
    def guessing(self) -> Iterator[None]:
        with (
            rates.guess("code_guesses", self.player, UnknownCode),
            rates.guess("address_code_guesses", self.address, UnknownCode),
        ):
            yield


class Join(ByCode):
    @operation(
        "join_match",
        "Take a seat",
        tag="matches",
        body=(JoinMatch, {"code": examples.CODE}),
        answers={200: a_match(examples.match(0))},
        errors=["not_found", "match_full", "seat_taken", "match_not_waiting"],
    )
    def post(self, request: Request) -> HttpResponse:
        """Partners sit opposite each other, so choose a seat to choose a side. If you already have a seat
        this changes nothing, except that it takes the seat back from the computer."""
        fields = self.body(JoinMatch)
        with self.guessing():
            return self.match(seating.join(self.player, read_code(fields["code"]), fields.get("seat")))


class Invitation(ByCode):
    @operation(
        "get_invitation",
        "Look at a table before joining",
        tag="matches",
        parameters=[OpenApiParameter("code", str, "path", description="The join code.")],
        answers={200: a_match(examples.waiting_match(None))},
        errors=["not_found", "match_full", "match_not_waiting"],
    )
    def get(self, request: Request, code: str) -> HttpResponse:
        """Shows who sits where, so that you can choose a seat. It takes none."""
        with self.guessing():
            return self.match(selectors.invitation(read_code(code), self.player))
