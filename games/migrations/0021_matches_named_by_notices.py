"""Lets an app read the matches that its stored notices name, even if its players have left them."""

from django.db import migrations

KEEP_READABLE = """
    INSERT INTO games_appmatch (app_id, match_id, match_created_at)
    SELECT DISTINCT n.app_id, m.id, m.created_at FROM games_notice n JOIN games_match m ON m.id = n.match_id
    WHERE n.type = 'match_ended' AND m.status = 'abandoned'
"""


class Migration(migrations.Migration):
    dependencies = [("games", "0020_apps_as_organisers")]

    operations = [migrations.RunSQL(KEEP_READABLE, "DELETE FROM games_appmatch")]
