from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0018_tags_and_former_seats_of_existing_rows"),
    ]

    operations = [
        migrations.AddField(
            model_name="ratedmatch",
            name="formula",
            field=models.SmallIntegerField(
                choices=[(1, "Up To 1 1"), (2, "Zero Sum")], db_default=1, default=2
            ),
        ),
    ]
