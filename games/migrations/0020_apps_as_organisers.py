import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0019_rating_formulas"),
    ]

    operations = [
        migrations.CreateModel(
            name="AppLink",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="games.player",
                    ),
                ),
                ("digest", models.CharField(max_length=64)),
                ("expires_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="AppMatch",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "app", "match", blank=True, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "app",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.app",
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.match"
                    ),
                ),
                ("match_created_at", models.DateTimeField()),
            ],
        ),
        migrations.AddField(
            model_name="app",
            name="all_notices",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="It also gets seat_changed, rematch_offered, tournament_ended and future types.",
            ),
        ),
        migrations.AddField(
            model_name="device",
            name="limited",
            field=models.BooleanField(
                db_default=False, default=False, help_text="It came from an app's link, and may do less."
            ),
        ),
        migrations.AddField(
            model_name="notice",
            name="tournament_id",
            field=models.UUIDField(blank=True, null=True),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(
                    ("visibility", "public"),
                    models.Q(("status", "finished"), ("status", "abandoned"), _connector="OR"),
                ),
                fields=["status", "visibility", "preset", "created_at"],
                name="match_over_by_preset",
            ),
        ),
        migrations.AddIndex(
            model_name="applink",
            index=models.Index(fields=["digest"], name="app_link_by_digest"),
        ),
        migrations.AddIndex(
            model_name="appmatch",
            index=models.Index(fields=["app", "match_created_at"], name="app_match_by_time"),
        ),
    ]
