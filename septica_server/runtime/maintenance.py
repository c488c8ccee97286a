"""Running the jobs that features have registered for the sweeper, such as clean-up and archiving."""

import logging
import time

from django.db import Error as DatabaseError

from games import registry

log = logging.getLogger(__name__)

INTERVAL_SECONDS = 5


class Maintenance:
    def __init__(self) -> None:
        self._next_at = time.monotonic() + INTERVAL_SECONDS

    def run_if_due(self) -> None:
        if time.monotonic() < self._next_at:
            return
        self._next_at = time.monotonic() + INTERVAL_SECONDS
        for job in registry.sweeper_jobs:
            try:
                if job():
                    self._next_at = 0
            except DatabaseError as error:
                log.warning("The maintenance job %s failed in the database: %s", job.__name__, error)
            except Exception:
                log.exception("The maintenance job %s failed", job.__name__)
