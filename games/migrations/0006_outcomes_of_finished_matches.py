from django.db import migrations

# Release 1.0 counted the seats of finished matches, whose sides followed from the table's size.
COPY = """
INSERT INTO games_outcome (match_id, player_id, side, won)
SELECT s.match_id, s.player_id, s.number % CASE WHEN m.players IN (4, 6) THEN m.players / 2 ELSE m.players END, s.won
FROM games_seat s JOIN games_match m ON m.id = s.match_id WHERE s.won IS NOT NULL
"""


class Migration(migrations.Migration):
    dependencies = [("games", "0005_fair_tables")]
    operations = [migrations.RunSQL([COPY], ["DELETE FROM games_outcome"])]
