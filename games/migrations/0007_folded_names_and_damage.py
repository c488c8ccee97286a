from itertools import islice
from typing import Any

import django.db.models.deletion
from django.db import migrations, models

import games.models.players
from games.models.folding import folded


def fold_names(apps: Any, editor: Any) -> None:
    players = apps.get_model("games", "Player").objects.using(editor.connection.alias)
    key = players.model._meta.pk
    rows = iter(players.exclude(name="").values_list("name", "id"))
    with editor.connection.cursor() as cursor:
        while batch := list(islice(rows, 1000)):
            values = [(folded(name), key.get_db_prep_value(id, editor.connection)) for name, id in batch]
            cursor.executemany("UPDATE games_player SET folded_name = %s WHERE id = %s", values)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0006_outcomes_of_finished_matches"),
    ]

    operations = [
        migrations.CreateModel(
            name="Damage",
            fields=[
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="damage",
                        serialize=False,
                        to="games.match",
                    ),
                ),
                ("problem", models.TextField()),
            ],
        ),
        migrations.AddField(
            model_name="player",
            name="folded_name",
            field=games.models.players.FoldedName(db_default="", editable=False),
        ),
        migrations.AlterField(
            model_name="player",
            name="name",
            field=models.CharField(blank=True, max_length=40),
        ),
        migrations.RunPython(fold_names, migrations.RunPython.noop),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(fields=["folded_name"], name="player_by_name"),
        ),
    ]
