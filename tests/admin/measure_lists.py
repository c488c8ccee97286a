"""Times the admin's lists on a throwaway database of 100,000 matches and as many players.

python -m tests.admin.measure_lists [--postgresql]
"""

import os
import sys
import time
import uuid
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from random import Random
from tempfile import TemporaryDirectory

import django
from django.contrib.auth import get_user_model
from django.core.management import call_command
from django.db import connection, transaction
from django.test import Client

from tests.support.stores import Postgres

COUNT = 100_000
FIRST = datetime(2025, 1, 1, tzinfo=UTC)


def insert(table, columns, rows):
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with cursor.copy(f"COPY games_{table} ({columns}) FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
        else:
            marks = ", ".join(["%s"] * len(rows[0]))
            cursor.executemany(f"INSERT INTO games_{table} ({columns}) VALUES ({marks})", rows)


def fill():
    """One player sits at every fifth table, one in a hundred is called Ana, and no table has five seats."""
    chance, players, matches, seats = Random(1), [], [], []
    for number in range(COUNT):
        at = connection.ops.adapt_datetimefield_value(FIRST + timedelta(minutes=number))
        player, match = (uuid.UUID(int=chance.getrandbits(128)).hex for _ in range(2))
        name = f"Player {number}" if number % 100 else "Ana"
        flags = True, number % 20_000 == 7, False, "person", True
        players.append((player, name, name.lower().replace(" ", ""), at, *flags))
        status = chance.choices(["finished", "abandoned", "playing", "waiting"], [90, 8, 1.5, 0.5])[0]
        setup = f"{number:08}", at, chance.choice([2, 2, 2, 3, 4, 6]), 3, chance.choice(["private", "public"])
        due = at if status in ("playing", "waiting") else None
        matches.append((match, *setup, "{}", status, 0, 1, at, "timeout" if due else "", due, "x" * 1500))
        seats.append((match, 0, player, at, bool(due)))
        seats.append((match, 1, players[1 if number % 5 == 2 else number // 2][0], at, bool(due)))
    with transaction.atomic():
        flags = "has_played, blocked, deleted, kind, accepts_invitations"
        insert("player", f"id, name, folded_name, created_at, {flags}", players)
        setup = "id, code, created_at, players, target, visibility, options"
        insert("match", f"{setup}, status, seq, turn, changed_at, duty, due_at, snapshot", matches)
        insert("seat", "match_id, number, player_id, match_created_at, open", seats)
    if connection.vendor == "postgresql":
        # As autovacuum would. Nothing analyses SQLite in use.
        connection.cursor().execute("VACUUM ANALYZE")
    return matches[5][0], players[1][0]


def measure(match, busy_player):
    client = Client()
    client.force_login(get_user_model().objects.create_superuser("maria"))
    matches = [
        *("", f"before=2025-01-02T00:00:00_{match}", "since=2025-01-05&until=2025-01-06"),
        *("status=finished", "players=2", "players=5", "status=finished&players=5", "overdue=on"),
        *(f"q={match}", f"q={match[:8]}", "q=0000-0005", "q=player 99999", "q=layer", "q=nobody", "q=ana"),
        *(f"q={busy_player}", f"q={busy_player}&status=waiting", f"q={busy_player}&players=5"),
    ]
    players = ["?", "?blocked=on", "?q=ana", "?q=nobody", f"?q={busy_player}", f"{uuid.UUID(busy_player)}/"]
    for address in [*(f"match/?{each}" for each in matches), *(f"player/{each}" for each in players)]:
        seconds = []
        for _ in range(7):
            began = time.perf_counter()
            assert client.get(f"/admin/games/{address}").status_code == 200
            seconds.append(time.perf_counter() - began)
        print(f"{min(seconds) * 1000:6.0f} ms  {address}", flush=True)


def main():
    with ExitStack() as stack:
        database = stack.enter_context(Postgres("fsync=off")).url() if "--postgresql" in sys.argv else ""
        os.environ.update(
            DJANGO_SETTINGS_MODULE="septica_server.settings",
            SEPTICA_DATA_DIR=stack.enter_context(TemporaryDirectory()),
            SEPTICA_SECRET_KEY=uuid.uuid4().hex * 2,
            SEPTICA_LOG_LEVEL="warning",
            DATABASE_URL=database,
            REDIS_URL="",
        )
        django.setup()
        call_command("migrate", verbosity=0)
        measure(*fill())


if __name__ == "__main__":
    main()
