"""Notices, which tell an app what happens in its players' matches."""

from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from functools import partial
from typing import Annotated, TypedDict

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.engine.match import MatchState, Setup
from games.engine.shapes.kinds import Id, OpenSet, Time
from games.engine.view import timestamp
from games.infrastructure import sql
from games.integrations.drafts import BASIC_TYPES, TYPES, Draft, drafts_for
from games.live.hub import hub
from games.models import App, AppMatch, Notice
from games.notices import outbox
from games.storage import store
from games.storage.match_update import MatchUpdate

KEPT_FOR = timedelta(days=7)
PAGE = 500


class NoticeView(TypedDict):
    """Something that happened in a match. It is also the body of a webhook."""

    id: Annotated[Id, "It is the same in every retry, and equals the webhook's `webhook-id` header."]
    type: Annotated[str, OpenSet(TYPES)]
    at: Time
    match_id: Annotated[Id, "With `tournament_ended`, the tournament's last match."]
    tournament_id: Id | None
    seq: Annotated[int, "The match's `seq` just after it happened."]
    label: str | None
    external_id: Annotated[
        str | None,
        "Your player who is to move, whose seat changed, or who offered a rematch. Null with other types, "
        "and if they have been deleted.",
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
    drafts = drafts_for(before, update)
    return (
        partial(_store, drafts, update.state, update.entries[-1].at, before.game is None) if drafts else None
    )


def tournament_ended(app: str, last_match: str) -> None:
    """Tell an app that its tournament is over. Call it in the transaction that ends the tournament."""
    draft = Draft(str(app), "tournament_ended")
    _store([draft], store.load(str(last_match)).state, timezone.now(), keep_readable=True)


def keep_readable_for(apps: Iterable[str], setup: Setup) -> None:
    rows = [AppMatch(app_id=app, match_id=setup.id, match_created_at=setup.created_at) for app in apps]
    AppMatch.objects.bulk_create(rows, ignore_conflicts=True)


def _store(drafts: list[Draft], state: MatchState, at: datetime, keep_readable: bool) -> None:
    """Store the drafts whose apps want them. With `keep_readable`, those apps can read the match for good."""
    found = App.objects.filter(id__in={draft.app for draft in drafts}).only("webhook_url", "all_notices")
    apps = {str(app.id): app for app in found}
    wanted = [draft for draft in drafts if draft.type in BASIC_TYPES or apps[draft.app].all_notices]
    about = {"at": at, "match_id": state.setup.id, "seq": state.seq, "label": state.setup.label or ""}
    sending = {"send_at": at, "give_up_at": at + outbox.RETRY_FOR}
    Notice.objects.bulk_create(
        Notice(
            app_id=draft.app,
            type=draft.type,
            player_id=draft.player,
            tournament_id=state.setup.tournament.id if state.setup.tournament else None,
            **about,
            **(sending if apps[draft.app].webhook_url else {}),
        )
        for draft in wanted
    )
    if told := {draft.app for draft in wanted}:
        if keep_readable:
            keep_readable_for(told, state.setup)
        transaction.on_commit(lambda: hub.notify({topic(app) for app in told}))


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
        "tournament_id": str(notice.tournament_id) if notice.tournament_id else None,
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
