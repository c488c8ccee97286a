"""Sends notices to an app's webhook. Signatures and status codes follow Standard Webhooks."""

import logging
from collections.abc import Iterator, Mapping
from datetime import timedelta
from functools import partial

import msgspec
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games import metrics
from games.infrastructure import sql
from games.integrations import keys, notices
from games.models import App, Notice
from games.models.outbox import FAILED
from games.notices import outbox
from games.notices.outbox import OutgoingRequest, Reply

log = logging.getLogger(__name__)

MAX_IN_FLIGHT_PER_APP = 8
GONE = 410
# These statuses mean that the receiver is overloaded, so they delay all of its notices and not only one.
OVERLOADED = (429, 502, 503, 504)
MIN_REST_SECONDS = 1

_APPS_WITH_DUE_NOTICES = """
SELECT id FROM games_app a WHERE NOT disabled AND NOT webhook_paused AND webhook_url <> ''
AND (webhook_retry_at IS NULL OR webhook_retry_at <= %s)
AND EXISTS (SELECT 1 FROM games_notice WHERE app_id = a.id AND send_at <= %s)
"""


def claim_requests(in_flight: Mapping[str, int]) -> Iterator[OutgoingRequest]:
    for (stored_id,) in sql.select(_APPS_WITH_DUE_NOTICES, [timezone.now()] * 2):
        app_id = sql.identifier(stored_id)
        room = MAX_IN_FLIGHT_PER_APP - in_flight.get(app_id, 0)
        rows = Notice.objects.filter(app_id=app_id).select_related("app", "player")
        for notice in outbox.claim(rows, room):
            body = msgspec.json.encode(notices.notice_view(notice))
            headers = _signed_headers(notice.app, str(notice.public_id), body)
            yield OutgoingRequest(app_id, notice.app.webhook_url, headers, body, partial(_on_reply, notice))


def send_again(chosen: QuerySet[Notice]) -> int:
    """Make the chosen notices due now, and return their number.

    Those of an app that is disabled or has no webhook are skipped.
    """
    now = timezone.now()
    with sql.atomic():
        sendable = Notice.objects.filter(id__in=chosen.values("id"), app__in=_enabled_apps_with_webhook())
        return sendable.update(send_at=now, give_up_at=now + outbox.RETRY_FOR, attempts=0, delivered_at=None)


def failing_apps() -> QuerySet[App]:
    """Find the enabled apps whose webhook is paused, or has a notice that it has not accepted."""
    has_failed = Exists(Notice.objects.filter(FAILED, app=OuterRef("id")))
    return _enabled_apps_with_webhook().filter(Q(webhook_paused=True) | has_failed)


def resume(app: App) -> None:
    """Send to the app's webhook again, whatever it has answered before."""
    with sql.atomic():
        App.objects.filter(id=app.id).update(webhook_paused=False, webhook_retry_at=None)


def _signed_headers(app: App, message_id: str, body: bytes) -> dict[str, str]:
    from standardwebhooks import Webhook

    now = timezone.now()
    signatures = [Webhook(secret).sign(message_id, now, body) for secret in keys.signing_secrets(app)]
    return {
        "Content-Type": "application/json",
        "webhook-id": message_id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": " ".join(signatures),
    }


def _on_reply(notice: Notice, reply: Reply) -> None:
    attempts, now = notice.attempts + 1, timezone.now()
    row = Notice.objects.filter(id=notice.id)
    with sql.atomic():
        if reply.accepted:
            row.update(attempts=attempts, send_at=None, delivered_at=now, last_error="")
            return
        # The app is locked before the notice, in the same order as when notices are numbered.
        _pause_or_slow_down(notice.app, reply)
        will_retry = notice.give_up_at is not None and now < notice.give_up_at
        send_at = outbox.next_attempt(attempts, reply.retry_after) if will_retry else None
        row.update(attempts=attempts, send_at=send_at, last_error=reply.summary)


def _pause_or_slow_down(app: App, reply: Reply) -> None:
    """Apply what a failure means for the whole webhook, unless its address has changed since the request."""
    row = App.objects.filter(id=app.id, webhook_url=app.webhook_url)
    if reply.status == GONE:
        if row.filter(webhook_paused=False).update(webhook_paused=True):
            log.warning("The webhook of app %s answered 410, so it is paused until you resume it.", app.id)
    elif reply.status in OVERLOADED:
        retry_at = timezone.now() + timedelta(seconds=max(reply.retry_after, MIN_REST_SECONDS))
        is_earlier = Q(webhook_retry_at=None) | Q(webhook_retry_at__lt=retry_at)
        row.filter(is_earlier).update(webhook_retry_at=retry_at)


def _enabled_apps_with_webhook() -> QuerySet[App]:
    return App.objects.filter(disabled=False).exclude(webhook_url="")


def _unsent() -> QuerySet[Notice]:
    apps = _enabled_apps_with_webhook().filter(webhook_paused=False)
    return Notice.objects.filter(send_at__isnull=False, app__in=apps)


def _update_gauges() -> None:
    metrics.PAUSED_WEBHOOKS.set(_enabled_apps_with_webhook().filter(webhook_paused=True).count())


SOURCE = outbox.Source("webhook", _unsent, claim_requests, update_gauges=_update_gauges)
