"""The settings of the two databases."""

from typing import Any

import dj_database_url
from django.core.exceptions import ImproperlyConfigured

from septica_server.datadir import data_dir


def sqlite() -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": data_dir() / "septica.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # SQLite has no row locks: a transaction takes the write lock as it begins.
            "transaction_mode": "IMMEDIATE",
            "timeout": 10,
            # secure_delete overwrites an erased name instead of leaving it in a free page.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=FAST",
        },
    }


def postgresql(url: str) -> dict[str, Any]:
    if not url.startswith(("postgres://", "postgresql://")):
        raise ImproperlyConfigured("DATABASE_URL must begin with postgresql://. Leave it unset for SQLite.")
    try:
        database = dict(dj_database_url.parse(url, conn_max_age=None))
    except ValueError:
        raise ImproperlyConfigured("DATABASE_URL is not a URL: percent-encode its password.") from None
    given: Any = database.get("OPTIONS", {})
    database["OPTIONS"] = {
        "connect_timeout": 2,
        # Without these a vanished host or a stuck lock holds a thread for many minutes.
        "tcp_user_timeout": 10_000,
        "keepalives_idle": 10,
        "options": "-c lock_timeout=10s -c idle_in_transaction_session_timeout=60s",
        "server_side_binding": True,
        "prepare_threshold": 5,
        **given,
    }
    return database
