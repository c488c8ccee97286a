"""Making, finding and joining matches."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from rest_framework.response import Response

from games import errors
from games.engine import refusals
from games.engine.rules import PRESETS
from games.engine.shapes.match import MatchView
from games.http import wording
from games.http.input.fields import Choice, Flag
from games.http.input.forms import refuse
from games.http.operations import operation
from games.http.spec import examples
from games.http.views import OpenResource
from games.language import Text
from games.limits import rates
from games.matches import selectors
from games.matches.forms import CreateMatch, JoinMatch, QuickMatch, read_order, read_wish
from games.matches.routes.base import (
    DAMAGED,
    JOIN_ERRORS,
    ListQuery,
    MatchListView,
    Seating,
    a_list,
    a_match,
    listing,
)
from games.matches.services import blocking, matchmaking, seating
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
            Text("Must be 1 to 255 characters."),
            IDEMPOTENCY_KEY.name,
        )
    return key


class Matches(Seating):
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
        errors=[errors.IdempotencyConflict(), errors.MatchNotFound(), errors.InvitationsClosed(examples.ANA)],
    )
    def post(self, request: Request) -> Response:
        """You take the lowest seat that no bot or invitation names. The match starts when its last seat
        fills; until then, pass its `code` to your friends. An `Idempotency-Key` whose match is private and no
        longer has a seat of yours gets `not_found`."""
        order = read_order(self.body, self.player)
        try:
            match = self.arrive(seating.create(self.player, order, idempotency_key(request)))
        except errors.NoSuchInvitee as unknown:
            index = [each["player"] for each in self.body["invite"]].index(unknown.player)
            refuse(Text("There is no such player."), f"invite[{index}].player")
        return Response(match, 201, headers={"Location": f"/api/v1/matches/{match['id']}"})


class LobbyQuery(ListQuery):
    online = Flag(default=False, help_text="Only the tables with a person online.")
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
        """Public matches that are waiting (join them by `code`) or playing (watch them), newest first. To
        list those that are over, ask for their `status`."""
        select = partial(
            selectors.lobby,
            self.query.get("status"),
            rules=self.query.get("rules"),
            online=self.query["online"],
        )
        return listing(self, select, self.viewer)


class Quick(Seating):
    @operation(
        "quick_match",
        "Play with whoever comes",
        tag="matches",
        body=(QuickMatch, {"players": 2, "wait_seconds": 0}),
        answers={200: a_match(examples.match(0))},
    )
    def post(self, request: Request) -> MatchView:
        """Seats you at a waiting quick table of that size where a person is online, or opens one. It is
        public, and played to 2 wins. When the shortest wait at the table runs out, computers take the free
        seats. Calling again while you wait gives the same match. Follow it while you wait, or nobody is sent
        to you. People meet people and programs meet programs. Of several rated tables, you get the one whose
        ratings are nearest to yours."""
        return matchmaking.quick_match(self.player, read_wish(self.body)).match_for(self.viewer)


class ByCode(Seating):
    refusals: Sequence[Exception] = [DAMAGED]

    @contextmanager
    def limiting_wrong_codes(self) -> Iterator[None]:
        """Count a wrong join code against the player, and against their address or app."""
        # An app's players are counted by app, because all their requests may come from its one address.
        app = getattr(self.request.user, "app", None)
        rate, who = ("app_code_guesses", app) if app else ("address_code_guesses", self.address)
        with (
            rates.guess("code_guesses", self.player, errors.UnknownCode),
            rates.guess(rate, who, errors.UnknownCode),
        ):
            yield


class Join(ByCode):
    @operation(
        "join_match",
        "Take a seat",
        tag="matches",
        body=(JoinMatch, {"code": examples.CODE}),
        answers={200: a_match(examples.match(0))},
        errors=[errors.UnknownCode(), refusals.SeatTaken(1), *JOIN_ERRORS],
    )
    def post(self, request: Request) -> MatchView:
        """Partners sit opposite each other, so choose a seat to choose a side. If you already have a seat
        this changes nothing, except that it takes the seat back from the computer. It also accepts an
        invitation."""
        with self.limiting_wrong_codes():
            return self.arrive(seating.join(self.player, read_code(self.body["code"]), self.body.get("seat")))


class Invitation(ByCode):
    @operation(
        "get_invitation",
        "Look at a table before joining",
        tag="matches",
        parameters=[OpenApiParameter("code", str, "path", description="The join code.")],
        answers={200: a_match(examples.waiting_match(None))},
        errors=[
            errors.UnknownCode(),
            refusals.MatchFull(),
            refusals.MatchNotWaiting(),
            refusals.CheckingIn(),
        ],
    )
    def get(self, request: Request, code: str) -> MatchView:
        """Shows who sits where, so that you can choose a seat. It takes none."""
        with self.limiting_wrong_codes():
            update = selectors.invitation(read_code(code))
        state = update.state
        blocking.check_host_admits(self.player, state)
        if state.seat_of(self.player) is None and state.status != "waiting":
            where = {"match_id": state.setup.id} if state.setup.visibility == "public" else {}
            raise wording.refusal_with(
                refusals.MatchNotWaiting() if state.over else refusals.MatchFull(), **where
            )
        if state.checking_in and self.player not in (*state.people, *state.invited):
            raise refusals.CheckingIn
        return update.match_for(self.viewer)
