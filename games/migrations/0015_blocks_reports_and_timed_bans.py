import uuid

import django.db.models.deletion
import django.db.models.functions.datetime
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0014_plainer_help_texts"),
    ]

    operations = [
        migrations.AddField(
            model_name="device",
            name="last_used_at",
            field=models.DateTimeField(
                blank=True, help_text="The start of the hour in which it was last used.", null=True
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="banned_until",
            field=models.DateTimeField(
                blank=True, help_text="When the ban ends. It is empty if the ban is for good.", null=True
            ),
        ),
        migrations.AddField(
            model_name="signincode",
            name="created_at",
            field=models.DateTimeField(
                db_default=django.db.models.functions.datetime.Now(), default=django.utils.timezone.now
            ),
        ),
        migrations.AlterField(
            model_name="signincode",
            name="kind",
            field=models.CharField(
                choices=[("link", "link"), ("recovery", "recovery"), ("pending", "pending")], max_length=8
            ),
        ),
        migrations.CreateModel(
            name="Block",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "player", "blocked", blank=True, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "blocked",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="blocked_by",
                        to="games.player",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="blocks",
                        to="games.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="SentInvitation",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "match", "invitee", blank=True, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "ended_at",
                    models.DateTimeField(
                        blank=True, db_index=True, help_text="When it was declined or withdrawn.", null=True
                    ),
                ),
                (
                    "invitee",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.player"
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.match",
                    ),
                ),
                (
                    "sender",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.player"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Report",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                (
                    "reason",
                    models.CharField(
                        choices=[
                            ("name", "name"),
                            ("cheating", "cheating"),
                            ("stalling", "stalling"),
                            ("harassment", "harassment"),
                            ("other", "other"),
                        ],
                        max_length=20,
                    ),
                ),
                ("note", models.CharField(blank=True, max_length=1000)),
                (
                    "name",
                    models.CharField(
                        blank=True, help_text="The player's name when the report was made.", max_length=40
                    ),
                ),
                ("created_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                (
                    "closed_at",
                    models.DateTimeField(blank=True, help_text="Empty while the report is open.", null=True),
                ),
                (
                    "match",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="reports",
                        to="games.match",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="reports", to="games.player"
                    ),
                ),
                (
                    "reporter",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="reports_made",
                        to="games.player",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("closed_at", None)), fields=["created_at"], name="report_open"
                    )
                ],
            },
        ),
    ]
