"""The audit trail of what operators did.

An entry holds only ids. It never holds a card, or a player's name, which must remain erasable.
"""

import logging
import re
from typing import Any, cast

from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Model, QuerySet
from django.http import HttpRequest

from games.infrastructure import sql

log = logging.getLogger(__name__)

PAGE_SIZE = 50
LIVE_HANDS = "while it was in play"
"""The words by which the audit log finds the entries about live hands, even those of earlier releases."""
_ENTRY_ID = re.compile("[0-9]{1,9}")


def record(request: HttpRequest, subject: Model, message: str, level: int = logging.INFO) -> None:
    """Record an operator's action in the admin's history and in the application's log."""
    with sql.atomic():
        LogEntry.objects.create(
            user_id=cast(int, request.user.pk),
            content_type=ContentType.objects.get_for_model(subject),
            object_id=str(subject.pk),
            object_repr=str(subject.pk),
            action_flag=CHANGE,
            change_message=message,
        )
    fields = {"operator": request.user.get_username(), subject._meta.model_name: str(subject.pk)}
    log.log(level, message, extra={"fields": fields})


def context(request: HttpRequest, subject: Model) -> dict[str, Any]:
    """Return the template context for a page of history: the newest entries, or those before `?earlier=`."""
    kind = ContentType.objects.get_for_model(subject)
    found, earlier = page_of(request, LogEntry.objects.filter(content_type=kind, object_id=str(subject.pk)))
    return {"history": found, "earlier": earlier}


def page_of(request: HttpRequest, entries: QuerySet[LogEntry]) -> tuple[list[LogEntry], int | None]:
    """Return the requested page of these entries, and the value of `?earlier=` for the next page."""
    if _ENTRY_ID.fullmatch(before := request.GET.get("earlier", "")):
        entries = entries.filter(id__lt=int(before))
    found = list(entries.select_related("user").order_by("-id")[: PAGE_SIZE + 1])
    return found[:PAGE_SIZE], found[PAGE_SIZE - 1].id if len(found) > PAGE_SIZE else None
