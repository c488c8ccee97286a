"""Making, finding, entering and leaving tournaments."""

from functools import partial

from drf_spectacular.utils import OpenApiParameter
from rest_framework.exceptions import NotAuthenticated
from rest_framework.permissions import IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response

from games.errors import IdempotencyConflict
from games.http.authentication import BearerToken, TokenOrAppKey
from games.http.input.forms import refuse
from games.http.operations import Answer, operation
from games.http.paging import LAST_PAGE, cursor_text, page_of
from games.http.spec.examples import CODE
from games.http.views import Resource
from games.language import Text
from games.matches.routes.finding import ByCode, idempotency_key
from games.players import naming
from games.storage.codes import read_code
from games.tournaments import answers, errors, forms, selectors
from games.tournaments.routes import examples
from games.tournaments.routes.base import A_TOURNAMENT, TournamentResource
from games.tournaments.services import entering, organising
from games.tournaments.shapes import TournamentListView, TournamentView

_IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key",
    {"type": "string", "minLength": 1, "maxLength": 255},
    "header",
    description="Any text of yours, such as a UUID. The same request with the same key gives the same one.",
)


class Tournaments(Resource):
    authentication_classes = [TokenOrAppKey]
    permission_classes = [IsAuthenticatedOrReadOnly]

    @operation(
        "list_tournaments",
        "Public tournaments, or your own",
        tag="tournaments",
        query=forms.TournamentsQuery,
        answers={200: Answer("A page of them.", {"results": [examples.TOURNAMENT], **LAST_PAGE})},
    )
    def get(self, request: Request) -> TournamentListView:
        """Lists the public tournaments, newest first. With `mine`, it lists those that you run or have
        entered, and needs a token or a key."""
        reader, query = self.reader, self.query
        if query["mine"] and not request.user:
            raise NotAuthenticated
        own = reader if query["mine"] else None
        select = partial(selectors.tournaments, own, query.get("status"), query.get("player"))
        found, links = page_of(self, select, lambda last: cursor_text(last.created_at, last.id))
        return {"results": list(answers.tournament_views(found, [reader]).values()), **links}

    @operation(
        "create_tournament",
        "Make a tournament",
        tag="tournaments",
        parameters=[_IDEMPOTENCY_KEY],
        body=(forms.CreateTournament, {"name": "Friday cup", "format": "swiss", "rounds": 5}),
        answers={
            201: Answer(
                "The tournament.", examples.TOURNAMENT, TournamentView, headers={"Location": "Its path."}
            )
        },
        errors=[IdempotencyConflict()],
    )
    def post(self, request: Request) -> Response:
        """You become its organiser. Pass its `code` to the players, and join with it if you want to play too.
        It is safe to retry with an `Idempotency-Key`."""
        naming.check_allowed(self.body["name"])
        try:
            made = organising.create(self.reader, forms.read_settings(self.body), idempotency_key(request))
        except errors.StartOutOfRange:
            refuse(Text("Must be a time between now and a year from now."), "starts_at")
        location = f"/api/v1/tournaments/{made.id}"
        return Response(answers.tournament_view(made, self.reader), 201, headers={"Location": location})


class ByTournamentCode(ByCode):
    refusals = [errors.UnknownTournamentCode()]


class Preview(ByTournamentCode):
    @operation(
        "preview_tournament",
        "Look at a tournament before entering",
        tag="tournaments",
        parameters=[OpenApiParameter("code", str, "path", description="The tournament's code.")],
        answers={200: A_TOURNAMENT},
    )
    def get(self, request: Request, code: str) -> TournamentView:
        """Shows the tournament that has this code, even a private one. It does not enter you."""
        with self.limiting_wrong_codes():
            found = selectors.by_code(read_code(code))
        return {**answers.tournament_view(found, self.reader), "code": found.code}


class Join(ByTournamentCode):
    @operation(
        "join_tournament",
        "Enter a tournament",
        tag="tournaments",
        body=(forms.JoinTournament, {"code": CODE}),
        answers={200: A_TOURNAMENT},
        errors=[
            errors.WasRemoved(),
            naming.NameLocked(),
            errors.OnlyForPeople(),
            errors.EntriesClosed(),
            errors.TournamentFull(24),
            errors.PairFull(),
            errors.AlreadyEntered(),
        ],
    )
    def post(self, request: Request) -> TournamentView:
        """Each of your matches then comes to your inbox as an invitation, which you accept with `join_match`.
        In a tournament of pairs, give `you.partner_code` to your partner. In a Swiss, this call also undoes a
        withdrawal. It is safe to retry."""
        naming.check_allowed(self.body.get("name"))
        typed = self.body.get("partner_code", "").strip()
        code, partner_code = read_code(self.body["code"]), read_code(typed) if typed else None
        with self.limiting_wrong_codes():
            joined = entering.join(self.player, code, self.body.get("name", ""), partner_code)
        return answers.tournament_view(joined, self.reader)


class Withdraw(TournamentResource):
    authentication_classes = [BearerToken]

    @operation(
        "withdraw_from_tournament",
        "Withdraw from a tournament",
        tag="tournaments",
        answers={200: A_TOURNAMENT},
        errors=[errors.NotEntered()],
    )
    def post(self, request: Request, id: str) -> TournamentView:
        """Your entry gets no more pairings. A match in play goes on, and one in check-in is forfeited. Before
        the start you simply leave the list, and your partner stays on it. A retry changes nothing, but before
        the start it is refused, because you are no longer an entrant."""
        return answers.tournament_view(entering.withdraw(self.player, id), self.reader)
