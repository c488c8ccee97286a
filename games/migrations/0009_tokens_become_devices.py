from django.db import migrations

# The device takes its player's id, so that the stream tickets which named the player go on working.
COPY = """
INSERT INTO games_device (id, player_id, token_digest, name, created_at)
SELECT id, id, token_digest, '', created_at FROM games_player WHERE token_digest <> ''
"""
# Going back, a player keeps their oldest lasting token.
COPY_BACK = (
    """
    UPDATE games_player SET token_digest = COALESCE((
        SELECT token_digest FROM games_device WHERE player_id = games_player.id AND expires_at IS NULL
        ORDER BY created_at LIMIT 1
    ), '')
    """,
    "DELETE FROM games_pushsubscription",
    "DELETE FROM games_device",
)


class Migration(migrations.Migration):
    dependencies = [("games", "0008_devices_apps_and_outbox")]
    operations = [migrations.RunSQL([COPY], COPY_BACK)]
