"""Following a match: polling, the stream, and its ticket."""

from typing import Annotated, TypedDict

import msgspec
from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter
from rest_framework.permissions import AllowAny
from rest_framework.request import Request

from games.cards.names import DECKS, DEFAULT_DECK
from games.engine.shapes.events import UpdateView
from games.engine.shapes.kinds import Time
from games.engine.view import timestamp
from games.http.input.fields import LARGEST, Choice, Flag, Number, String
from games.http.input.forms import Form, refuse
from games.http.operations import Answer, operation
from games.http.problems import Invalid
from games.http.spec import examples
from games.language import catalogue
from games.live import following
from games.live.response import can_wait, live
from games.matches import selectors
from games.matches.authentication import TokenOrTicket, issue_ticket
from games.matches.routes.base import MatchResource
from games.narration.narrator import Narrator

EVENT_STREAM = "text/event-stream"

_SEQ = Number(0, LARGEST)
_LAST_EVENT_ID = OpenApiParameter(
    "Last-Event-ID",
    {"type": "integer", "minimum": 0, "maximum": LARGEST},
    "header",
    description="The `id` of the last message that you got. It outranks `after`.",
)
_STREAM = Annotated[
    str, "Unnamed server-sent events. `id` is the last `seq`, and `data` is an `Update` as JSON."
]


class FollowingQuery(Form):
    after = Number(0, LARGEST, default=0, help_text="The last `seq` that you have seen.")
    text = Flag(default=False, help_text="Give each event its `text`, in your language.")
    deck = Choice(DECKS, default=DEFAULT_DECK, help_text="The deck by which `text` names the cards.")


class EventsQuery(FollowingQuery):
    wait = Number(0, 30, default=0, help_text="Seconds to wait if there is no event yet.")


class StreamQuery(FollowingQuery):
    ticket = String(
        required=False, help_text="In place of a token. It comes in the `url` of `create_ticket`."
    )
    language = String(
        required=False,
        allow_blank=True,
        help_text="In place of `Accept-Language`, which `EventSource` cannot set. Such as `ro`.",
    )


class TicketView(TypedDict):
    """A stream's address for a client that cannot send headers."""

    url: Annotated[str, "It only reads, and only this match."]
    expires_at: Annotated[
        Time, "No stream can be opened with it after this. An open one goes on until its token is revoked."
    ]


class Following(MatchResource):
    permission_classes = [AllowAny]

    def narrator(self) -> Narrator | None:
        if not self.query["text"]:
            return None
        # The first use of a language reads its catalogue, which must not happen on the event loop.
        catalogue(self.language)
        return Narrator(self.language, self.query["deck"])


class Events(Following):
    @operation(
        "get_events",
        "Poll for events",
        tag="following",
        translated=True,
        query=EventsQuery,
        answers={200: Answer("The events, and the match after them.", examples.update())},
    )
    def get(self, request: Request, id: str) -> UpdateView | HttpResponse:
        """The events with `seq` above `after`, up to 500. With `wait` and none yet, the answer is held until
        there is one. It never waits on a match that is over."""
        after, wait = self.query["after"], self.query["wait"]
        narrator = self.narrator()
        update = selectors.update(id, self.viewer, after, self.address)
        if update.entries or update.state.over or not (wait and can_wait(request)):
            return update.update_for(self.viewer, narrator=narrator)
        return live(self, following.long_poll(update, self.viewer, after, wait, narrator))


class Stream(Following):
    authentication_classes = [TokenOrTicket]

    @operation(
        "stream_events",
        "Stream events",
        tag="following",
        translated=True,
        query=StreamQuery,
        parameters=[_LAST_EVENT_ID],
        answers={
            200: Answer(
                "The stream.",
                f"id: 7\ndata: {msgspec.json.encode(examples.update()).decode()}\n\n: still here\n\n",
                _STREAM,
                EVENT_STREAM,
            ),
            204: Answer("The match is over and you have seen all of it. `EventSource` stops reconnecting."),
        },
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        """Server-sent events. Messages are unnamed: `id` is the last `seq`, and `data` is an `Update`. The
        first comes at once, with the current match even if there are no new events. A comment breaks any
        silence of 13 s, so take 30 s without a byte as a dead connection. The stream ends with the match. If
        it ends sooner, connect again with `Last-Event-ID`: you will miss nothing and see nothing twice."""
        if self.query.get("language"):
            request.META["HTTP_ACCEPT_LANGUAGE"] = self.query["language"]
        after, narrator = self._resumes_after(request), self.narrator()
        update = selectors.update(id, self.viewer, after, self.address, streamed=True)
        if update.state.over and not update.entries:
            return HttpResponse(status=204)
        response: HttpResponse
        if can_wait(request):
            response = live(self, following.stream(update, self.viewer, after, narrator), EVENT_STREAM)
        else:
            response = HttpResponse(
                following.RETRY + following.message(update, self.viewer, after, narrator), EVENT_STREAM
            )
        response["X-Accel-Buffering"] = "no"
        return response

    def _resumes_after(self, request: Request) -> int:
        last = request.META.get("HTTP_LAST_EVENT_ID")
        try:
            return _SEQ.to_internal_value(last) if last else int(self.query["after"])
        except Invalid as invalid:
            refuse(invalid.detail, _LAST_EVENT_ID.name)


class Tickets(MatchResource):
    @operation(
        "create_ticket",
        "Get a stream address for EventSource",
        tag="following",
        answers={
            200: Answer(
                "The address.",
                {
                    "url": f"https://example.org/api/v1/matches/{examples.MATCH_ID}/stream?ticket=tkt_…",
                    "expires_at": "2026-01-01T01:00:00.000Z",
                },
            )
        },
    )
    def post(self, request: Request, id: str) -> TicketView:
        """A browser's `EventSource` cannot send a token, and a token must never go into a URL. This address
        shows the stream as you see it, for an hour and any number of reconnects. Add `&after=` to it."""
        selectors.match(id, self.player)
        ticket, expires_at = issue_ticket(self.device, id)
        url = request.build_absolute_uri(f"/api/v1/matches/{id}/stream?ticket={ticket}")
        return {"url": url, "expires_at": timestamp(expires_at)}
