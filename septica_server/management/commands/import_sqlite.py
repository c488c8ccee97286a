from argparse import ArgumentParser
from itertools import islice
from pathlib import Path
from typing import Any

from django.apps import apps
from django.contrib.contenttypes.models import ContentType
from django.core.management.base import BaseCommand, CommandError
from django.core.management.color import no_style
from django.db import DatabaseError, connection, connections, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

from games.models import App, Match, Operator, Player, PushKey, Uptime
from septica_server.runtime.schema import migrate_if_needed

SOURCE = "sqlite_source"
BATCH = 1000


class Command(BaseCommand):
    help = (
        "Copy an embedded server's database into the empty PostgreSQL at DATABASE_URL: all of it or nothing."
    )
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="septica.sqlite3 of a stopped server, or a backup")

    def handle(self, *, file: Path, **_: Any) -> None:
        if connection.vendor != "postgresql":
            raise CommandError("Set DATABASE_URL to the PostgreSQL database to fill.")
        if not file.is_file():
            raise CommandError(f"{file} is not a file.")
        source = {"ENGINE": "django.db.backends.sqlite3", "NAME": str(file)}
        connections.settings[SOURCE] = connections.configure_settings({"default": source})["default"]
        migrate_if_needed()
        _check_versions(file)
        models = apps.get_models(include_auto_created=True)
        with transaction.atomic(), transaction.atomic(SOURCE):
            if any(model.objects.exists() for model in (Player, Match, Operator, App)):
                raise CommandError("The PostgreSQL database is not empty. Nothing was copied.")
            # Content types and permissions are copied too, because operators' rights refer to their ids.
            ContentType.objects.all().delete()
            # A web process leaves these rows even in a database that nobody has used.
            Uptime.objects.all().delete()
            PushKey.objects.all().delete()
            for model in models:
                _copy(model)
            with connection.cursor() as cursor:
                for statement in connection.ops.sequence_reset_sql(no_style(), models):
                    cursor.execute(statement)
        self.stdout.write(f"Copied. Players: {Player.objects.count()}. Matches: {Match.objects.count()}.")


def _check_versions(file: Path) -> None:
    try:
        applied = MigrationRecorder(connections[SOURCE]).applied_migrations().keys()
    except DatabaseError as error:
        raise CommandError(f"{file} cannot be read: {error}.") from None
    if applied != MigrationRecorder(connection).applied_migrations().keys():
        raise CommandError(f"{file} is not a database of this version. Run `septica migrate` on it first.")


def _copy(model: type[Model]) -> None:
    rows = model._base_manager.using(SOURCE).iterator(BATCH)
    while batch := list(islice(rows, BATCH)):
        model._base_manager.using("default").bulk_create(batch)
