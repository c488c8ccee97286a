"""Checks that moves can be stored and due turns are being served, and finds the part at fault."""

import logging
import shutil
import threading
import time
from concurrent.futures import Future
from datetime import timedelta
from pathlib import Path
from typing import Final

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection
from django.utils import timezone

from games import expert_status, metrics
from games.infrastructure import db_connection, sql
from games.language import Text
from games.matches import selectors
from games.matches.services import uptime
from games.models import Damage
from games.server import progress, redis_requirements

log = logging.getLogger(__name__)

Faults = dict[str, Text]

PARTS: Final = ("database", "redis", *progress.PARTS, "turns")
LATE_AFTER: Final = timedelta(seconds=5)
DATABASE_TIMEOUT_SECONDS: Final = 1.3
# Anyone may ask for the health, so a result is reused for this long.
FRESH_SECONDS: Final = 0.5
LEAST_FREE_BYTES: Final = 2**20
REDIS_TRUSTED_SECONDS: Final = 5

_redis_trusted_until = 0.0

_FULL = Text("The database's disk is full.")
_READ_ONLY = Text("The database is read-only.")
_DOWN = Text("The database is not answering.")
_SLOW = Text("The database is locked, or too slow.")
_REDIS = Text("Redis is down, full or read-only.")
_REDIS_MODE = Text("Redis runs in {mode} mode, which is not supported.")
_REDIS_RIGHTS = Text("Redis's user may not run these commands on the server's keys or channels: {commands}.")
_STUCK = {
    "worker": Text("No worker is making progress."),
    "sweeper": Text("No sweeper is making progress."),
}
_LATE = Text("Matches that have waited over {seconds} s for the server: {count}.")


class Checkup:
    """Runs the health check.

    The database is checked on a separate thread, because a lock may block that check for a long time.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._database_check: Future[Faults] | None = None
        self._faults: Faults = {}
        self._fresh_until = 0.0

    def faults(self) -> Faults:
        with self._lock:
            if time.monotonic() >= self._fresh_until:
                self._faults = self._run_checks()
                self._fresh_until = time.monotonic() + FRESH_SECONDS
            return self._faults

    def _run_checks(self) -> Faults:
        if self._database_check and not self._database_check.done():
            return {"database": _SLOW, **_check_other_parts()}
        ends = time.monotonic() + DATABASE_TIMEOUT_SECONDS
        check = self._database_check = Future[Faults]()
        threading.Thread(target=_check_database, args=(check,), name="checkup", daemon=True).start()
        others = _check_other_parts()
        try:
            return check.result(ends - time.monotonic()) | others
        except TimeoutError:
            return {"database": _SLOW, **others}


checkup = Checkup()


def export() -> None:
    """Export each part's health as a metric. Every scrape runs the check."""
    for part in PARTS:
        metrics.HEALTHY.labels(part).set_function(lambda part=part: part not in checkup.faults())  # type: ignore[misc]


def _redis_misconfiguration() -> Text | None:
    """Say how Redis is set up wrongly, if it is. After a good result we do not ask again for a while."""
    global _redis_trusted_until
    if time.monotonic() < _redis_trusted_until:
        return None
    if mode := redis_requirements.unsupported_mode():
        return _REDIS_MODE.format(mode=mode)
    missing = redis_requirements.missing_rights()
    if missing == []:
        _redis_trusted_until = time.monotonic() + REDIS_TRUSTED_SECONDS
    return _REDIS_RIGHTS.format(commands=", ".join(missing)) if missing else None


def _check_other_parts() -> Faults:
    """Return the faults of Redis, the worker and the sweeper."""
    if fault := _redis_misconfiguration():
        return {"redis": fault}
    stuck = progress.missing_everywhere() if settings.REDIS_URL else progress.stuck_here()
    return {"redis": _REDIS} if stuck is None else {part: _STUCK[part] for part in stuck}


def _check_database(check: "Future[Faults]") -> None:
    """Try a write and look for late turns, and set the faults that were found as the future's result."""
    faults = {"database": _DOWN}
    try:
        _write()
        faults = {"database": _FULL} if _is_full() else _late_turns()
    except (DatabaseError, OSError) as error:
        log.warning("The database cannot store moves: %s", error)
        faults = {
            "database": _FULL if _is_full() else _READ_ONLY if db_connection.is_read_only(error) else _DOWN
        }
    finally:
        connection.close()
        check.set_result(faults)


def _write() -> None:
    with sql.atomic():
        sql.change("UPDATE games_match SET seq = seq WHERE false", [])
    # The statement above changes no row, so it only shows that we may write. The uptime heartbeat commits a
    # real write, unless it has done so a moment ago.
    uptime.beat()


def _is_full() -> bool:
    if db_connection.was_full():
        return True
    folder = None if sql.on_postgresql() else Path(connection.settings_dict["NAME"]).parent
    return folder is not None and folder.exists() and shutil.disk_usage(folder).free < LEAST_FREE_BYTES


def _late_turns() -> Faults:
    """Report the matches that have waited too long for the server.

    Damaged matches are left out. They have their own alert, and would hide the others until they are
    repaired.
    """
    metrics.DAMAGED_MATCHES.set(Damage.objects.count())
    now = timezone.now()
    late = selectors.overdue(now).filter(due_at__lt=now - LATE_AFTER, damage=None)
    count = late.count()
    if count and expert_status.warming_up_anywhere():
        count = late.exclude(duty="bot").count()
    return {"turns": _LATE.format(seconds=LATE_AFTER.seconds, count=count)} if count else {}
