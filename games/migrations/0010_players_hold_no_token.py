from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0009_tokens_become_devices")]
    operations = [
        migrations.RemoveIndex(model_name="player", name="player_by_token"),
        # The default is for going back.
        migrations.AlterField("player", "token_digest", models.CharField(max_length=64, default="")),
        migrations.RemoveField(model_name="player", name="token_digest"),
    ]
