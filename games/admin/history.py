"""What operators did. An entry names ids only: never a card, nor a name, which must stay erasable."""

import logging
import re
from typing import Any, cast

from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Model
from django.http import HttpRequest

from games.infrastructure import sql

log = logging.getLogger(__name__)

SHOWN = 50
_ENTRY_ID = re.compile("[0-9]{1,9}")


def note(request: HttpRequest, subject: Model, deed: str, level: int = logging.INFO) -> None:
    """In the admin's history and in the application's log."""
    with sql.atomic():
        LogEntry.objects.create(
            user_id=cast(int, request.user.pk),
            content_type=ContentType.objects.get_for_model(subject),
            object_id=str(subject.pk),
            object_repr=str(subject.pk),
            action_flag=CHANGE,
            change_message=deed,
        )
    fields = {"operator": request.user.get_username(), subject._meta.model_name: str(subject.pk)}
    log.log(level, deed, extra={"fields": fields})


def page_of(request: HttpRequest, subject: Model) -> dict[str, Any]:
    """The newest entries, or those before `?earlier=`, and that value for the next page."""
    kind = ContentType.objects.get_for_model(subject)
    entries = LogEntry.objects.filter(content_type=kind, object_id=str(subject.pk))
    if _ENTRY_ID.fullmatch(before := request.GET.get("earlier", "")):
        entries = entries.filter(id__lt=int(before))
    found = list(entries.select_related("user").order_by("-id")[: SHOWN + 1])
    return {"history": found[:SHOWN], "earlier": found[SHOWN - 1].id if len(found) > SHOWN else None}
