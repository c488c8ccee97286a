from django.db import migrations

# The device takes its player's id, so that the stream tickets which named the player go on working.
COPY = """
INSERT INTO games_device (id, player_id, token_digest, name, created_at)
SELECT id, id, token_digest, '', created_at FROM games_player WHERE token_digest <> ''
"""


class Migration(migrations.Migration):
    dependencies = [("games", "0008_devices_apps_and_outbox")]
    operations = [migrations.RunSQL([COPY])]
