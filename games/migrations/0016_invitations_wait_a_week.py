from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.db import migrations
from django.db.models import F, Q


def wait_for(days: int) -> Callable[[Any, Any], None]:
    """Return a step that sets when the slow tables with an open invitation are abandoned."""

    def step(apps: Any, schema_editor: Any) -> None:
        waiting = apps.get_model("games", "Match").objects.using(schema_editor.connection.alias)
        slow = Q(turn_seconds__isnull=True) | Q(turn_seconds__gte=86400)
        waiting = waiting.filter(slow, status="waiting", duty="abandon", invitations__isnull=False)
        waiting.update(due_at=F("changed_at") + timedelta(days=days))

    return step


class Migration(migrations.Migration):
    dependencies = [("games", "0015_blocks_reports_and_timed_bans")]
    operations = [migrations.RunPython(wait_for(7), wait_for(1))]
