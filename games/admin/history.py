"""What operators did. An entry names ids only: never a card, nor a name, which must stay erasable."""

import logging
from typing import cast

from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Model, QuerySet
from django.http import HttpRequest

from games.storage import sql

log = logging.getLogger(__name__)

SHOWN = 50


def note(request: HttpRequest, subject: Model, deed: str) -> None:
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
    report(request, subject, deed)


def report(request: HttpRequest, subject: Model, deed: str) -> None:
    """In the application's log only."""
    fields = {"operator": request.user.get_username(), subject._meta.model_name: str(subject.pk)}
    log.info(deed, extra={"fields": fields})


def of(subject: Model) -> QuerySet[LogEntry]:
    kind = ContentType.objects.get_for_model(subject)
    entries = LogEntry.objects.filter(content_type=kind, object_id=str(subject.pk))
    return entries.select_related("user").order_by("-id")[:SHOWN]
