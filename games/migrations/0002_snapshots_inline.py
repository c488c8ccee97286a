from typing import Any

from django.db import migrations


def keep_snapshots_inline(apps: Any, editor: Any) -> None:
    """PostgreSQL compresses a row of over 2 kB on every write, which late games of a long match would pay."""
    if editor.connection.vendor == "postgresql":
        editor.execute("ALTER TABLE games_match SET (toast_tuple_target = 8160)")


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]
    operations = [migrations.RunPython(keep_snapshots_inline, migrations.RunPython.noop)]
