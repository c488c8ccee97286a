from django.db import models


class DailyTotal(models.Model):
    """How much was played on one day (UTC). The sweeper counts it, so that the admin does not have to."""

    day = models.DateField(primary_key=True)
    matches = models.IntegerField(default=0, help_text="The matches that were made on this day.")
    players = models.IntegerField(default=0, help_text="The players who have a seat in those matches.")
    new_players = models.IntegerField(default=0)
    counted_until = models.DateTimeField(help_text="What was made from this time on is not counted yet.")

    def __str__(self) -> str:
        return f"totals of {self.day}"
