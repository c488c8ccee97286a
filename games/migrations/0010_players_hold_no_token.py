from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0009_tokens_become_devices")]
    operations = [
        migrations.RemoveIndex(model_name="player", name="player_by_token"),
        migrations.RemoveField(model_name="player", name="token_digest"),
    ]
