"""What webhooks and pushes share: claiming the rows that are due, and scheduling their retries."""

import random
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
# If a process dies while it sends a row, the row becomes due again after this long.
LEASE = timedelta(seconds=TIMEOUT_SECONDS + 5)
RETRY_FOR = timedelta(days=1)
MAX_BACKOFF_SECONDS = 3600


@dataclass(frozen=True)
class Reply:
    status: int | None
    """None if no answer came."""
    summary: str
    """A sentence for the operator. It never contains the URL, which can hold a secret."""
    retry_after: float = 0
    """The seconds that the `Retry-After` header asked for, or 0."""
    error_body: str = ""
    """The start of the body of a 4xx answer."""

    @property
    def accepted(self) -> bool:
        return self.status is not None and 200 <= self.status < 300


@dataclass(frozen=True)
class OutgoingRequest:
    """A POST to make, and the function that stores its result."""

    receiver: str
    """Requests in flight are counted by receiver, so that one which hangs holds up only its own."""
    url: str
    headers: Mapping[str, str]
    body: bytes
    on_reply: Callable[[Reply], None]


@dataclass(frozen=True)
class Source:
    """One kind of outgoing row, as the outbox sender sees it."""

    name: str
    unsent: Callable[[], QuerySet[Any]]
    claim_requests: Callable[[Mapping[str, int]], Iterable[OutgoingRequest]]
    """Claims the rows that are due. Its argument is the number of requests in flight to each receiver."""
    on_start: Callable[[], None] = lambda: None
    update_gauges: Callable[[], None] = lambda: None

    def backlog(self) -> tuple[int, float]:
        """Return the number of unsent rows, and the seconds for which the oldest has waited."""
        found = self.unsent().aggregate(depth=Count("id"), oldest=Min("at"))
        return found["depth"], (timezone.now() - found["oldest"]).total_seconds() if found["oldest"] else 0


def claim(rows: QuerySet[Row], limit: int) -> list[Row]:
    """Take up to `limit` of the rows that are due. No other process takes them until the lease ends."""
    now = timezone.now()
    if limit <= 0:
        return []
    with sql.atomic():
        due = rows.filter(send_at__lte=now).order_by("send_at", "id")
        claimed = list(due.select_for_update(skip_locked=True, of=["self"])[:limit])
        rows.model._default_manager.filter(id__in=[row.pk for row in claimed]).update(send_at=now + LEASE)
    return claimed


def next_attempt(failures: int, retry_after: float) -> datetime:
    """Choose when to try again: within 1 s, 2 s, 4 s and so on, but not before the receiver asked.

    The delay is partly random, so that rows which failed together are not all retried together.
    """
    backoff = min(2 ** min(failures - 1, 20), MAX_BACKOFF_SECONDS) * random.uniform(0.5, 1)
    return timezone.now() + timedelta(seconds=max(backoff, retry_after * random.uniform(1, 1.1)))


sources = Hooks[Source]()
"""Each feature that has something to send registers its source here."""
