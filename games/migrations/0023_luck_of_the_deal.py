from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0022_tournaments"),
    ]

    operations = [
        migrations.AlterField(
            model_name="advice",
            name="kind",
            field=models.CharField(
                choices=[("hint", "hint"), ("review", "review"), ("luck", "luck")], max_length=6
            ),
        ),
        migrations.AlterField(
            model_name="advice",
            name="number",
            field=models.IntegerField(help_text="The turn of a hint, or else the game."),
        ),
    ]
