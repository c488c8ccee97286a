from django.db import models

from games.models.matches import Match


class Archive(models.Model):
    """The compressed events and snapshot of a match that ended long ago.

    An event that comes later, such as a reaction, is stored as an ordinary Event row.
    """

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="archive")
    version = models.SmallIntegerField()
    data = models.BinaryField()

    def __str__(self) -> str:
        return f"archive of {self.match_id}"
