"""The inbox and Web Push."""

import base64
from collections.abc import Callable
from functools import partial
from typing import Annotated, TypedDict

from django.conf import settings
from django.http import HttpResponse
from rest_framework import serializers
from rest_framework.request import Request

from games.http.input.fields import Number, String
from games.http.input.forms import Form, refuse
from games.http.operations import Answer, operation
from games.http.spec import examples
from games.http.views import AnonymousResource, Resource
from games.language import Text
from games.live import topic_poll
from games.live.response import can_wait, live
from games.notices import inbox, subscriptions, vapid
from games.notices.inbox import InboxView

_UNKNOWN_SERVICE = Text("Must be an https:// address at one of these push services: {known}.")
_NOT_A_KEY = Text("This is not the key of a push subscription.")


class InboxQuery(Form):
    version = String(
        required=False, allow_blank=True, help_text="The `version` of the last inbox that you got."
    )
    wait = Number(0, 30, default=0, help_text="Seconds to wait while `version` is still the current one.")


class PushKeys(Form):
    """A subscription's keys, in URL-safe base64."""

    p256dh = String()
    auth = String()

    def validate_p256dh(self, text: str) -> str:
        return _normalized_key(text, subscriptions.is_public_key)

    def validate_auth(self, text: str) -> str:
        return _normalized_key(text, lambda secret: len(secret) == 16)


class Subscribe(Form):
    """The result of a browser's `PushSubscription.toJSON()`."""

    endpoint = String()
    expirationTime = serializers.FloatField(
        required=False, allow_null=True, help_text="The server ignores it."
    )
    keys = PushKeys()

    def validate_endpoint(self, endpoint: str) -> str:
        if not subscriptions.service_of(endpoint):
            refuse(_UNKNOWN_SERVICE.format(known=", ".join(settings.PUSH_SERVICES)))
        return endpoint


class PushKeyView(TypedDict):
    """The server's VAPID key."""

    key: Annotated[str, "The `applicationServerKey` to subscribe with, in URL-safe base64."]


def _normalized_key(text: str, is_valid: Callable[[bytes], bool]) -> str:
    try:
        key = base64.urlsafe_b64decode(text + "==")
    except ValueError:
        refuse(_NOT_A_KEY)
    if not is_valid(key):
        refuse(_NOT_A_KEY)
    return base64.urlsafe_b64encode(key).decode()


_SUBSCRIPTION = {
    "endpoint": "https://fcm.googleapis.com/fcm/send/…",
    "expirationTime": None,
    "keys": {"p256dh": "BNcRdreA…", "auth": "tBHItJI5…"},
}


class Inbox(Resource):
    @operation(
        "get_inbox",
        "What waits for you",
        tag="following",
        query=InboxQuery,
        answers={
            200: Answer("The inbox.", {"version": "5f0c2e9a", "turns": [examples.match()], "invitations": []})
        },
    )
    def get(self, request: Request) -> InboxView | HttpResponse:
        """Lists every match in which it is your turn or to which you are invited. If you send the current
        `version` and `wait`, the server answers when something changes. So one loop on one connection can
        play any number of matches.
        """
        read, version, wait = partial(inbox.inbox, self.player), self.query.get("version"), self.query["wait"]
        current = read()
        if current["version"] != version or not (wait and can_wait(request)):
            return current
        poll = topic_poll.long_poll(
            inbox.topic(self.player), wait, current, read, lambda later: later["version"] != version
        )
        return live(self, poll)


class VapidKey(AnonymousResource):
    @operation(
        "get_push_key",
        "The key for Web Push",
        tag="following",
        answers={200: Answer("The key.", {"key": "BOr1xPvC…"})},
    )
    def get(self, request: Request) -> PushKeyView:
        """Returns the key that a browser needs to subscribe. The server creates it on first use and never
        changes it.
        """
        return {"key": vapid.public_key()}


class Subscription(Resource):
    @operation(
        "subscribe_to_push",
        "Get notifications on this device",
        tag="following",
        body=(Subscribe, _SUBSCRIPTION),
        answers={204: Answer("It is subscribed.")},
    )
    def put(self, request: Request) -> None:
        """Subscribes this device, and replaces its earlier subscription. You are told of your turn, an
        invitation or a match's start while you are not online at that match. The message is `{type, match_id,
        tournament_id, title, body}`, in the language of this request's `Accept-Language`.
        """
        keys = self.body["keys"]
        subscriptions.subscribe(
            self.device, self.body["endpoint"], keys["p256dh"], keys["auth"], self.language
        )

    @operation(
        "unsubscribe_from_push",
        "Stop notifications on this device",
        tag="following",
        answers={204: Answer("It is not subscribed.")},
    )
    def delete(self, request: Request) -> None:
        """Ends this device's subscription. It is safe to retry."""
        subscriptions.unsubscribe(self.device)
