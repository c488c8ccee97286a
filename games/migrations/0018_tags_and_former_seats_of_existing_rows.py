import json
from itertools import islice
from typing import Any
from uuid import UUID

from django.db import migrations

from games.engine.tags import tag_of

BATCH = 1000


def store_tags(apps: Any, editor: Any) -> None:
    players = apps.get_model("games", "Player").objects.using(editor.connection.alias)
    key = players.model._meta.pk
    ids = iter(players.values_list("id", flat=True))
    with editor.connection.cursor() as cursor:
        while batch := list(islice(ids, BATCH)):
            values = [(tag_of(str(id)), key.get_db_prep_value(id, editor.connection)) for id in batch]
            cursor.executemany("UPDATE games_player SET tag = %s WHERE id = %s", values)


def store_former_seats(apps: Any, editor: Any) -> None:
    """Read them from the events. Archived matches are left out, because unpacking all would take too long."""
    events, players, seats = (
        apps.get_model("games", name).objects.using(editor.connection.alias)
        for name in ("Event", "Player", "FormerSeat")
    )
    departures = iter(events.filter(type="seat_left").values_list("data", "match_id", "match__created_at"))
    while batch := list(islice(departures, BATCH)):
        rows = [
            seats.model(player_id=player, match_id=match, match_created_at=created_at)
            for data, match, created_at in batch
            if (player := _player_in(data))
        ]
        known = {str(id) for id in players.in_bulk([row.player_id for row in rows])}
        seats.bulk_create([row for row in rows if row.player_id in known], ignore_conflicts=True)


def _player_in(data: str) -> str | None:
    """Return the id of the player who left. A damaged event must not stop the upgrade."""
    try:
        return str(UUID(json.loads(data)["player"]))
    except (ValueError, TypeError, KeyError, AttributeError):
        return None


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0017_sanctions_totals_and_search"),
    ]

    operations = [
        migrations.RunPython(store_tags, migrations.RunPython.noop),
        migrations.RunPython(store_former_seats, migrations.RunPython.noop),
    ]
