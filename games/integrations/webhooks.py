"""Sending notices to an app's webhook, signed as Standard Webhooks specifies."""

from collections.abc import Iterator, Mapping
from functools import partial

import msgspec
from django.db.models import QuerySet
from django.utils import timezone

from games.infrastructure import sql
from games.integrations import notices
from games.models import App, Notice
from games.notices import outbox
from games.notices.outbox import OutgoingRequest, Reply

MOST_UNDER_WAY_AN_APP = 8

_APPS_WITH_WORK = """
SELECT id FROM games_app a WHERE NOT disabled AND webhook_url <> ''
AND EXISTS (SELECT 1 FROM games_notice WHERE app_id = a.id AND send_at <= %s)
"""


def claim_requests(under_way: Mapping[str, int]) -> Iterator[OutgoingRequest]:
    for (stored,) in sql.select(_APPS_WITH_WORK, [timezone.now()]):
        lane = sql.identifier(stored)
        room = MOST_UNDER_WAY_AN_APP - under_way.get(lane, 0)
        for notice in outbox.claim(Notice.objects.filter(app_id=lane).select_related("app", "player"), room):
            body = msgspec.json.encode(notices.shown(notice))
            headers = _signed(notice.app, str(notice.public_id), body)
            yield OutgoingRequest(lane, notice.app.webhook_url, headers, body, partial(_on_reply, notice))


def send_again(chosen: QuerySet[Notice]) -> int:
    """The number that will be: those of apps with a webhook."""
    now = timezone.now()
    with sql.atomic():
        sendable = Notice.objects.filter(id__in=chosen.exclude(app__webhook_url="").values("id"))
        return sendable.update(send_at=now, give_up_at=now + outbox.RETRY_FOR, attempts=0, delivered_at=None)


def _signed(app: App, message_id: str, body: bytes) -> dict[str, str]:
    from standardwebhooks import Webhook

    now = timezone.now()
    return {
        "Content-Type": "application/json",
        "webhook-id": message_id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Webhook(app.webhook_secret).sign(message_id, now, body.decode()),
    }


def _on_reply(notice: Notice, reply: Reply) -> None:
    attempts, now = notice.attempts + 1, timezone.now()
    row = Notice.objects.filter(id=notice.id)
    with sql.atomic():
        if reply.accepted:
            row.update(attempts=attempts, send_at=None, delivered_at=now)
        else:
            goes_on = notice.give_up_at is not None and now < notice.give_up_at
            again = outbox.next_attempt(attempts) if goes_on else None
            row.update(attempts=attempts, send_at=again, last_error=reply.summary)


def _unsent() -> QuerySet[Notice]:
    return Notice.objects.filter(send_at__isnull=False, app__disabled=False).exclude(app__webhook_url="")


SOURCE = outbox.Source("webhook", _unsent, claim_requests)
