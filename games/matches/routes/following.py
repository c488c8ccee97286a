"""Following a match: polling, the stream, and its ticket."""

from typing import Annotated, TypedDict

import msgspec
from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request

from games.cards.names import DECKS, DEFAULT_DECK
from games.engine.shapes.events import UpdateView
from games.engine.shapes.kinds import Time
from games.engine.view import timestamp
from games.http import tickets
from games.http.authentication import TokenOrAppKey
from games.http.input.fields import LARGEST, Choice, Flag, Number, String
from games.http.input.forms import refuse
from games.http.operations import Answer, operation
from games.http.problems import Invalid
from games.http.spec import examples
from games.language import Text, catalogue
from games.live import following
from games.live.response import can_wait, live
from games.matches import selectors
from games.matches.authentication import StreamAuthentication, issue_ticket
from games.matches.routes.base import MatchResource, Watching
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


class FollowingQuery(tickets.TicketQuery):
    after = Number(0, LARGEST, default=0, help_text="The last `seq` that you have seen.")
    text = Flag(default=False, help_text="Give each event its `text`, in your language.")
    deck = Choice(DECKS, default=DEFAULT_DECK, help_text="The deck by which `text` names the cards.")
    past_end = Flag(
        default=False, help_text="Go on waiting once the match is over, to hear of a rematch or a reaction."
    )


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
    """A way to follow one match without sending a token."""

    url: Annotated[str, "The stream's address. It only reads, and only this match."]
    ticket: Annotated[str, "The value for `?ticket=`."]
    embed_url: Annotated[
        str | None,
        "A page that shows the table, and that any site may frame. Null unless it is a spectator's.",
    ]
    expires_at: Annotated[
        Time, "No stream can be opened with it after this. An open one goes on until its token is revoked."
    ]


class Following(Watching):
    def follower(self) -> following.Follower:
        narrator = None
        if self.query["text"]:
            # The first use of a language reads its catalogue, which must not happen on the event loop.
            catalogue(self.language)
            narrator = Narrator(self.language, self.query["deck"])
        return following.Follower(self.reader, narrator, self.query["past_end"])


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
        there is one. It waits on a match that is over only with `past_end`."""
        after, wait = self.query["after"], self.query["wait"]
        follower = self.follower()
        reader = follower.reader
        update = selectors.update(id, reader, after, self.address)
        if update.entries or follower.is_done(update) or not (wait and can_wait(request)):
            return update.update_for(reader.viewer, narrator=follower.narrator, app=reader.viewing_app)
        return live(self, following.long_poll(update, follower, after, wait))


class Stream(Following):
    authentication_classes = [StreamAuthentication]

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
        silence of 13 s, so take 30 s without a byte as a dead connection. The stream ends with the match,
        unless you send `past_end`. If it ends sooner, connect again with `Last-Event-ID`: you will miss
        nothing and see nothing twice."""
        if self.query.get("language"):
            request.META["HTTP_ACCEPT_LANGUAGE"] = self.query["language"]
        after, follower = self._resumes_after(request), self.follower()
        update = selectors.update(id, self.reader, after, self.address, streamed=True)
        if follower.is_done(update) and not update.entries:
            return HttpResponse(status=204)
        response: HttpResponse
        if can_wait(request):
            response = live(self, following.stream(update, follower, after), EVENT_STREAM)
        else:
            response = HttpResponse(
                following.RETRY + following.message(update, follower, after), EVENT_STREAM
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
    authentication_classes = [TokenOrAppKey]

    @operation(
        "create_ticket",
        "Get a ticket, for EventSource or for spectators",
        tag="following",
        body=(tickets.CreateTicket, {}),
        answers={
            200: Answer(
                "The ticket.",
                {
                    "url": f"https://example.org/api/v1/matches/{examples.MATCH_ID}/stream?ticket=tkt_…",
                    "ticket": "tkt_…",
                    "embed_url": None,
                    "expires_at": "2026-01-01T01:00:00.000Z",
                },
            )
        },
    )
    def post(self, request: Request, id: str) -> TicketView:
        """A browser's `EventSource` cannot send a token, and a token must never go into a URL. `url` shows
        the stream as you see it, for an hour and any number of reconnects. Add `&after=` to it.

        With `spectator`, the ticket shows no hand. It works on every route that reads this match, and in
        `embed_url`, for as long as you may watch the match yourself. It is safe to retry."""
        selectors.readable(id, self.reader)
        embed_url = None
        if self.body["spectator"] or self.calling_app:
            ticket, expires_at = tickets.issue_spectator_ticket(self, id)
            embed_url = tickets.embed_url(request, "match", id, ticket)
        elif "expires_in" in self.body:
            refuse(
                Text("Only a spectator's ticket takes this. Send `spectator: true` with it."), "expires_in"
            )
        else:
            ticket, expires_at = issue_ticket(self.device, id)
        url = request.build_absolute_uri(f"/api/v1/matches/{id}/stream?ticket={ticket}")
        return {"url": url, "ticket": ticket, "embed_url": embed_url, "expires_at": timestamp(expires_at)}
