from django.db import models

from games.models.matches import Match


class Advice(models.Model):
    """A hint for one turn, a review of one game, or the luck of its deal. A worker fills in `positions`."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="+", db_index=False)
    seat = models.SmallIntegerField()
    kind = models.CharField(max_length=6, choices=[("hint", "hint"), ("review", "review"), ("luck", "luck")])
    number = models.IntegerField(help_text="The turn of a hint, or else the game.")
    positions = models.JSONField(default=list)
    done = models.BooleanField(default=False)
    queued_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["match", "seat", "kind", "number"], name="advice_once")
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.number} of {self.match_id}"
