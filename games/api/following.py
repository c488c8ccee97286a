"""Following a match: polling, the stream, and its ticket."""

from collections.abc import AsyncGenerator

import msgspec
from django.conf import settings
from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter
from rest_framework import serializers as s
from rest_framework.request import Request

from games import selectors
from games.api import authentication
from games.api.base import Resource, answer
from games.api.input.fields import Form, QueryNumber, Words, refuse
from games.api.input.matches import LARGEST
from games.api.problems import Invalid
from games.api.spec import examples
from games.api.spec.events import Update
from games.api.spec.operations import MATCH_ID, Answer, operation
from games.api.spec.shapes import Shape
from games.engine.view import timestamp
from games.limits import leases
from games.live import following
from games.live.hub import hub
from games.live.response import LiveResponse

EVENT_STREAM = "text/event-stream"

_SEQ = QueryNumber(0, LARGEST)
_LAST_EVENT_ID = OpenApiParameter(
    "Last-Event-ID",
    {"type": "integer", "minimum": 0, "maximum": LARGEST},
    "header",
    description="The `id` of the last message that you got. It outranks `after`.",
)
_STREAM = {
    "type": "string",
    "description": "Unnamed server-sent events. `id` is the last `seq`, and `data` is an `Update` as JSON.",
}


class After(Form):
    after = QueryNumber(
        0, LARGEST, required=False, help_text="The last `seq` that you have seen; 0 if absent."
    )


class EventsQuery(After):
    wait = QueryNumber(
        0, 30, required=False, help_text="Seconds to wait if there is no event yet; 0 if absent."
    )


class StreamQuery(After):
    ticket = Words(required=False, help_text="In place of a token. It comes in the `url` of `create_ticket`.")


class Ticket(Shape):
    """A stream's address for a client that cannot send headers."""

    url = s.CharField(help_text="It only reads, and only this match.")
    expires_at = s.DateTimeField(help_text="No stream can be opened with it after this. An open one goes on.")


class Following(Resource):
    needs_token = False

    @property
    def can_wait(self) -> bool:
        """Only the ASGI gateway can. Elsewhere the client gets what there is, and asks again."""
        return hub.is_running and self.request.method == "GET"

    def live(self, chunks: AsyncGenerator[bytes], content_type: str) -> LiveResponse:
        most = settings.MAX_STREAMS if self.viewer else settings.MAX_ANONYMOUS_STREAMS
        return LiveResponse(chunks, leases.take(self.viewer or self.address, most), content_type)


class Events(Following):
    query_forms = {"GET": EventsQuery}

    @operation(
        "get_events",
        "Poll for events",
        tag="following",
        token="optional",
        parameters=[MATCH_ID, EventsQuery],
        answers={200: Answer("The events, and the match after them.", Update, examples.update())},
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        """The events with `seq` above `after`, up to 500. With `wait` and none yet, the answer is held until
        there is one. It never waits on a match that is over."""
        after, wait = self.query.get("after", 0), self.query.get("wait", 0)
        page = selectors.update(id, self.viewer, after)
        if page.entries or page.state.over or not (wait and self.can_wait):
            return answer(page.update_for(self.viewer))
        return self.live(following.long_poll(page, self.viewer, after, wait), "application/json")


class Stream(Following):
    query_forms = {"GET": StreamQuery}

    def identify(self, request: Request) -> str | None:
        ticket = self.parameters().get("ticket")
        return (
            super().identify(request)
            if ticket is None
            else authentication.ticket_holder(ticket, self.kwargs["id"])
        )

    @operation(
        "stream_events",
        "Stream events",
        tag="following",
        token="optional",
        parameters=[MATCH_ID, StreamQuery, _LAST_EVENT_ID],
        answers={
            200: Answer(
                "The stream.",
                _STREAM,
                f"id: 7\ndata: {msgspec.json.encode(examples.update()).decode()}\n\n: still here\n\n",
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
        after = self._resumes_after(request)
        page = selectors.update(id, self.viewer, after)
        if page.state.over and not page.entries:
            return HttpResponse(status=204)
        response: HttpResponse
        if self.can_wait:
            response = self.live(following.stream(page, self.viewer, after), EVENT_STREAM)
        else:
            response = HttpResponse(
                following.RETRY + following.message(page, self.viewer, after), EVENT_STREAM
            )
        response["X-Accel-Buffering"] = "no"
        return response

    def _resumes_after(self, request: Request) -> int:
        last = request.META.get("HTTP_LAST_EVENT_ID")
        try:
            return _SEQ.to_internal_value(last) if last else int(self.query.get("after", 0))
        except Invalid as invalid:
            refuse(invalid.detail, _LAST_EVENT_ID.name)


class Tickets(Resource):
    @operation(
        "create_ticket",
        "Get a stream address for EventSource",
        tag="following",
        parameters=[MATCH_ID],
        answers={
            200: Answer(
                "The address.",
                Ticket,
                {
                    "url": f"https://example.org/api/v1/matches/{examples.MATCH_ID}/stream?ticket=tkt_…",
                    "expires_at": "2026-01-01T01:00:00.000Z",
                },
            )
        },
    )
    def post(self, request: Request, id: str) -> HttpResponse:
        """A browser's `EventSource` cannot send a token, and a token must never go into a URL. This address
        shows the stream as you see it, for an hour and any number of reconnects. Add `&after=` to it."""
        self.body()
        selectors.match(id, self.player)
        ticket, expires_at = authentication.issue_ticket(self.player, id)
        url = request.build_absolute_uri(f"/api/v1/matches/{id}/stream?ticket={ticket}")
        return answer({"url": url, "expires_at": timestamp(expires_at)})
