"""What the sweeper's process does besides queueing turns."""

import logging
import time
from collections.abc import Callable

from django.db import Error as DatabaseError

from games.integrations import notices, webhooks
from games.matches.services import packing
from games.notices import pushes
from games.notices.sender import OutboxSender
from games.players import devices

log = logging.getLogger(__name__)

TIDY_SECONDS = 5
# Each does a small batch, so that no sweep is late. It says whether more is waiting.
TIDYING: tuple[Callable[[], bool], ...] = (notices.forget_old, devices.forget_expired, packing.pack_some)


def outbox_sender() -> OutboxSender:
    return OutboxSender([webhooks.SOURCE, pushes.SOURCE])


class Tidier:
    def __init__(self) -> None:
        self._next_at = time.monotonic() + TIDY_SECONDS

    def tidy_if_due(self) -> None:
        if time.monotonic() >= self._next_at:
            self._next_at = time.monotonic() + TIDY_SECONDS
            for chore in TIDYING:
                try:
                    if chore():
                        self._next_at = 0
                except DatabaseError:
                    pass  # The sweep says so already.
                except Exception:
                    log.exception("A chore failed")
