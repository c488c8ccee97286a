"""Notices, which tell an app what happens in its players' matches."""

from collections.abc import Callable
from datetime import timedelta
from typing import Annotated, TypedDict

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.engine.match import MatchState
from games.engine.shapes.kinds import Id, OpenSet, Time
from games.engine.view import timestamp
from games.infrastructure import sql
from games.live.hub import hub
from games.models import App, Notice
from games.notices import outbox
from games.notices.triggers import triggers_between
from games.storage.match_update import MatchUpdate

TYPES = ("match_started", "your_turn", "match_ended")
KEPT_FOR = timedelta(days=7)
PAGE = 500


class NoticeView(TypedDict):
    """Something that happened in a match. It is also the body of a webhook."""

    id: Annotated[Id, "It is the same in every retry, and equals the webhook's `webhook-id` header."]
    type: Annotated[str, OpenSet(TYPES)]
    at: Time
    match_id: Id
    seq: Annotated[int, "The match's `seq` just after it happened."]
    label: str | None
    external_id: Annotated[
        str | None, "With `your_turn`, the player to move. Null if they have been deleted."
    ]


class NoticeListView(TypedDict):
    """Notices, oldest first."""

    notices: list[NoticeView]
    cursor: Annotated[str, "Send it as `after` in the next call."]
    more: Annotated[bool, "True if more notices follow this page."]


def topic(app: object) -> str:
    return f"app:{app}"


def prepare_notices(before: MatchState, update: MatchUpdate) -> Callable[[], None] | None:
    """Return a function that stores this change's notices, or None if there are none."""
    if not (app_of := update.roster.apps):
        return None
    state = update.state
    apps = {app_of[player] for player in (*before.people, *state.people) if player in app_of}
    recipients = [
        (app, trigger)
        for trigger in triggers_between(before, state)
        for app in sorted(apps)
        if trigger.kind in TYPES and (trigger.player is None or app_of.get(trigger.player) == app)
    ]

    def write() -> None:
        at = update.entries[-1].at
        with_webhook = {
            str(app)
            for app in App.objects.filter(id__in=apps).exclude(webhook_url="").values_list("id", flat=True)
        }
        about = {"at": at, "match_id": state.setup.id, "seq": state.seq, "label": state.setup.label or ""}
        sending = {"send_at": at, "give_up_at": at + outbox.RETRY_FOR}
        Notice.objects.bulk_create(
            Notice(
                app_id=app,
                type=trigger.kind,
                player_id=trigger.player,
                **about,
                **(sending if app in with_webhook else {}),
            )
            for app, trigger in recipients
        )
        transaction.on_commit(lambda: hub.notify({topic(app) for app, _ in recipients}))

    return write if recipients else None


def page_after(app: App, cursor: int) -> NoticeListView:
    _number_new_notices(app)
    found = list(
        app.notices.filter(number__gt=cursor).select_related("player").order_by("number")[: PAGE + 1]
    )
    page = found[:PAGE]
    last = page[-1].number if page else cursor
    return {
        "notices": [notice_view(notice) for notice in page],
        "cursor": str(last),
        "more": len(found) > PAGE,
    }


def notice_view(notice: Notice) -> NoticeView:
    return {
        "id": str(notice.public_id),
        "type": notice.type,
        "at": timestamp(notice.at),
        "match_id": str(notice.match_id),
        "seq": notice.seq,
        "label": notice.label or None,
        "external_id": notice.player.external_id if notice.player else None,
    }


def forget_old() -> bool:
    """Delete a batch of old notices, and return whether more may be left."""
    old = Notice.objects.filter(at__lt=timezone.now() - KEPT_FOR).values_list("id", flat=True)
    if ids := list(old[:PAGE]):
        with sql.atomic():
            Notice.objects.filter(id__in=ids).delete()
    return len(ids) == PAGE


def _number_new_notices(app: App) -> None:
    """Give the app's new notices their numbers, which are what a cursor counts.

    Row ids would not do: transactions commit in any order, so a cursor on ids could skip a notice. Numbers
    are given only to committed rows, by one reader at a time, so no move waits for this.
    """
    new: QuerySet[Notice] = app.notices.filter(number__isnull=True)
    if not new.exists():
        return
    with sql.atomic():
        last = App.objects.select_for_update(no_key=True).values_list("last_notice", flat=True).get(id=app.id)
        rows = list(new.order_by("id").only("id", "app")[: PAGE + 1])
        for number, row in enumerate(rows, last + 1):
            row.number = number
        Notice.objects.bulk_update(rows, ["number"], batch_size=200)
        App.objects.filter(id=app.id).update(last_notice=last + len(rows))
