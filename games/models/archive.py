from django.db import models

from games.models.matches import Match


class Archive(models.Model):
    """The events and the snapshot of a match that is long over, compressed. Later events are rows again."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="archive")
    version = models.SmallIntegerField()
    data = models.BinaryField()

    def __str__(self) -> str:
        return f"archive of {self.match_id}"
