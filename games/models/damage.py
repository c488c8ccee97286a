from django.db import models

from games.models.matches import Match


class Damage(models.Model):
    """A flag on a match whose log was found unreadable. It stays until the log passes `verify`."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="damage")
    problem = models.TextField()

    def __str__(self) -> str:
        return f"damage of {self.match_id}"
