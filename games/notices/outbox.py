"""What the kinds of outgoing row share: being claimed, becoming a call, and being tried again."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, TypeVar

from django.db.models import Count, Min, QuerySet
from django.utils import timezone

from games.infrastructure import sql
from games.models.outbox import Outgoing
from games.registry import Hooks

Row = TypeVar("Row", bound=Outgoing)

TIMEOUT_SECONDS = 10
# If the process dies with a call in hand, the row is due again after this.
LEASE = timedelta(seconds=TIMEOUT_SECONDS + 5)
RETRY_FOR = timedelta(days=1)
LONGEST_PAUSE = timedelta(hours=1)


@dataclass(frozen=True)
class Reply:
    status: int | None
    """None if no answer came."""
    summary: str

    @property
    def accepted(self) -> bool:
        return self.status is not None and 200 <= self.status < 300


@dataclass(frozen=True)
class OutgoingRequest:
    """A POST. `lane` names the receiver, so that one which hangs holds up only its own calls."""

    lane: str
    url: str
    headers: Mapping[str, str]
    body: bytes
    on_reply: Callable[[Reply], None]


@dataclass(frozen=True)
class Source:
    name: str
    unsent: Callable[[], QuerySet[Any]]
    claim_requests: Callable[[Mapping[str, int]], Iterable[OutgoingRequest]]
    """Claims what is due. It is told the number of calls under way in each lane."""

    def backlog(self) -> tuple[int, float]:
        """The rows not yet sent, and the seconds for which the oldest has waited."""
        found = self.unsent().aggregate(depth=Count("id"), oldest=Min("at"))
        return found["depth"], (timezone.now() - found["oldest"]).total_seconds() if found["oldest"] else 0


def claim(rows: QuerySet[Row], most: int) -> list[Row]:
    """Some of the rows that are due, which no other process will now take."""
    now = timezone.now()
    if most <= 0:
        return []
    with sql.atomic():
        due = rows.filter(send_at__lte=now).order_by("send_at", "id")
        claimed = list(due.select_for_update(skip_locked=True, of=["self"])[:most])
        rows.model._default_manager.filter(id__in=[row.pk for row in claimed]).update(send_at=now + LEASE)
    return claimed


def next_attempt(failures: int) -> datetime:
    """After 1 s, 2 s, 4 s and so on."""
    return timezone.now() + min(timedelta(seconds=2 ** min(failures - 1, 20)), LONGEST_PAUSE)


sources = Hooks[Source]()
"""Each feature that has something to send registers its source here."""
