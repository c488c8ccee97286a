"""Bringing the database up to date."""

from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from games.infrastructure import locks


def migrate_if_needed() -> None:
    """Apply the missing migrations, under a lock, because several servers may start at once."""
    try:
        locks.lock_migrations()
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
    finally:
        connection.close()
