"""What the sweeper's process does besides queueing turns."""

import time
from collections.abc import Callable
from contextlib import suppress

from django.db import Error as DatabaseError

from games.integrations import notices, webhooks
from games.matches.services import packing
from games.notices import pushes
from games.notices.courier import Courier
from games.players import devices

TIDY_SECONDS = 5
# Each does a small batch, so that no sweep is late. One that has more to do may say so.
TIDYING: tuple[Callable[[], object], ...] = (notices.forget_old, devices.forget_expired, packing.pack_some)


def courier() -> Courier:
    return Courier([webhooks.SOURCE, pushes.SOURCE])


class Tidier:
    def __init__(self) -> None:
        self._next_at = time.monotonic() + TIDY_SECONDS

    def tidy_if_due(self) -> None:
        if time.monotonic() >= self._next_at:
            self._next_at = time.monotonic() + TIDY_SECONDS
            for chore in TIDYING:
                # It is tried again soon enough.
                with suppress(DatabaseError):
                    if chore():
                        self._next_at = 0
