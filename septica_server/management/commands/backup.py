import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import connection

from games.models import Match


class Command(BaseCommand):
    help = "Copy the embedded database to a new file. Safe while the server runs."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="where to write; it must not exist")

    def handle(self, *, file: Path, **_: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("This copies SQLite only. Use pg_dump for PostgreSQL.")
        matches = Match.objects.count()
        try:
            # The file is private from the start, because it holds the hands of games in play.
            file.touch(mode=0o600, exist_ok=False)
        except OSError as error:
            raise CommandError(f"Cannot create {file}: {error.strerror}.") from None
        try:
            with connection.cursor() as cursor:
                cursor.execute("VACUUM INTO %s", [str(file)])
            with file.open("rb") as written:
                os.fsync(written.fileno())
        except BaseException:
            file.unlink()
            raise
        self.stdout.write(f"Wrote {file}. Matches: {matches}.")
