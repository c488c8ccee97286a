"""The routes that keep a client's screens current: the player's activity, and how many people are online."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from functools import partial
from typing import Annotated, TypedDict

from django.http import HttpResponse
from rest_framework.request import Request

from games.http.input.fields import Identifier, Number, String
from games.http.input.forms import Form
from games.http.operations import Answer, operation
from games.http.spec import examples
from games.http.views import OpenResource, Resource
from games.live import presence, topic_poll
from games.live.response import can_wait, live
from games.notices import activity, online
from games.notices.activity import ActivityView


class ActivityQuery(Form):
    version = String(required=False, allow_blank=True, help_text="The `version` of the last answer.")
    wait = Number(0, 30, default=0, help_text="Seconds to wait while `version` is still the current one.")
    without = Identifier(
        required=False,
        help_text="A match to leave out, because you already follow it. A turn in another match can then "
        "take 5 s to show.",
    )


class OnlineView(TypedDict):
    """How busy the server is."""

    people: Annotated[int, "The people who are online, not counting you or any program."]


_EXAMPLE = ActivityView(
    version="5f0c2e9a", invitations=[], matches=[examples.match()], ended=[], push_subscribed=False
)


class Activity(Resource):
    @operation(
        "get_activity",
        "Your invitations, open matches and latest results",
        tag="following",
        query=ActivityQuery,
        answers={200: Answer("Your activity.", _EXAMPLE)},
    )
    def get(self, request: Request) -> ActivityView | HttpResponse:
        """One loop on this call keeps a client's screens current. If you send the current `version` and
        `wait`, the server answers when something changes: at once for your turn, a change of seats, a score
        or a match's start or end, and within 5 s for anything else.
        """
        version, wait, without = self.query.get("version"), self.query["wait"], self.query.get("without")
        read = partial(activity.activity, self.player, self.device, without)
        current = read()
        presence.seen(presence.NO_MATCH, self.player)
        if current["version"] != version or not (wait and can_wait(request)):
            return current
        topic = activity.topic(self.player, without)
        poll = topic_poll.long_poll(
            topic, wait, current, partial(read, current), lambda later: later["version"] != version
        )
        return live(self, _online_during(poll, self.player))


async def _online_during(poll: AsyncGenerator[bytes], player: str) -> AsyncGenerator[bytes]:
    with presence.following(presence.NO_MATCH, player):
        async with aclosing(poll):
            async for chunk in poll:
                yield chunk


class Online(OpenResource):
    @operation(
        "count_online",
        "How many people are online",
        tag="following",
        answers={200: Answer("The count.", {"people": 12})},
    )
    def get(self, request: Request) -> OnlineView:
        """A person is online while they follow a match or their activity, and for 20 s after that. The count
        can be 5 s old."""
        people = online.people()
        return {"people": len(people) - (self.viewer in people)}
