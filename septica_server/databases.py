"""The settings of the two databases."""

import re
from typing import Any
from urllib.parse import unquote

import dj_database_url
from django.core.exceptions import ImproperlyConfigured

from septica_server.datadir import data_dir

_PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    # On macOS a plain fsync stops at the drive's cache. Elsewhere this does nothing.
    "fullfsync=ON",
    # SQLite must overwrite a deleted player's name. With secure_delete=FAST it could stay in a free page.
    "secure_delete=ON",
)
_URL = re.compile(r"(?P<start>postgres(?:ql)?://(?:[^/?#]*@)?)(?P<hosts>[^/?#]*)(?P<rest>.*)", re.DOTALL)
_HOST = re.compile(r"(?:\[(?P<ipv6>[^]]+)\]|(?P<name>[^:]+))(?::(?P<port>[0-9]{1,5}))?")
_DJANGOS_OPTIONS = {"assume_role", "isolation_level", "pool", "prepare_threshold", "server_side_binding"}
# Django takes psycopg's number for an isolation level.
_READ_COMMITTED = 2


def sqlite() -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": data_dir() / "septica.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # SQLite has no row locks: a transaction takes the write lock as it begins.
            "transaction_mode": "IMMEDIATE",
            "timeout": 10,
            "init_command": "; ".join(f"PRAGMA {pragma}" for pragma in _PRAGMAS),
        },
    }


def postgresql(url: str) -> dict[str, Any]:
    parts = _URL.fullmatch(url)
    if parts is None:
        raise ImproperlyConfigured("DATABASE_URL must begin with postgresql://. Leave it unset for SQLite.")
    several = "," in parts["hosts"]
    try:
        single = f"{parts['start']}{parts['rest']}" if several else url
        database = dict(dj_database_url.parse(single, conn_max_age=None))
    except ValueError:
        raise ImproperlyConfigured(
            "DATABASE_URL is not a URL: check its port, and percent-encode its password."
        ) from None
    given: Any = database.get("OPTIONS", {})
    _check_parameters(given)
    if not (database["NAME"] or "service" in given):
        raise ImproperlyConfigured("DATABASE_URL must name a database: postgresql://user:password@host/NAME.")
    if several:
        database |= _hosts_and_ports(parts["hosts"])
        given.setdefault("target_session_attrs", "read-write")
    database["OPTIONS"] = {
        "connect_timeout": 2,
        # Without these a vanished host holds a thread for many minutes.
        "tcp_user_timeout": 10_000,
        "keepalives_idle": 10,
        "server_side_binding": True,
        "prepare_threshold": 5,
        **given,
    }
    return database


def _hosts_and_ports(text: str) -> dict[str, str]:
    """Split several hosts into the two lists of equal length that libpq takes."""
    hosts = [found for host in text.split(",") if (found := _HOST.fullmatch(host))]
    if len(hosts) <= text.count(","):
        raise ImproperlyConfigured("DATABASE_URL must list its hosts as HOST[:PORT],HOST[:PORT].")
    return {
        "HOST": ",".join(unquote(host["ipv6"] or host["name"]) for host in hosts),
        "PORT": ",".join(host["port"] or "5432" for host in hosts),
    }


def _check_parameters(given: dict[str, Any]) -> None:
    if given.get("isolation_level", _READ_COMMITTED) != _READ_COMMITTED:
        raise ImproperlyConfigured(
            "DATABASE_URL must not set isolation_level: the server needs READ COMMITTED."
        )
    if given:
        from psycopg.pq import Conninfo

        known = _DJANGOS_OPTIONS | {option.keyword.decode() for option in Conninfo.get_defaults()}
        if unknown := sorted(given.keys() - known):
            raise ImproperlyConfigured(f"DATABASE_URL has a parameter that libpq lacks: {unknown[0]!r}.")
