"""What operators decide about players and their names."""

from django.db import models
from django.utils import timezone

from games.models.operators import Operator
from games.models.players import NAME_LENGTH, Player

REASON_LENGTH = 500


class Decision(models.Model):
    """A sanction, the lifting of one, or the dismissal of a report. Only operators see it."""

    class Kind(models.TextChoices):
        DISMISS = "dismiss", "Dismissed a report"
        RENAME = "rename", "Renamed the player and locked the name"
        UNLOCK = "unlock", "Unlocked the name"
        DELIST = "delist", "Took the player off the ladders"
        RELIST = "relist", "Put the player back on the ladders"
        BAN = "ban", "Banned the player"
        UNBAN = "unban", "Lifted the ban"

    player = models.ForeignKey(Player, models.CASCADE, related_name="decisions")
    operator = models.ForeignKey(Operator, models.PROTECT, related_name="+")
    kind = models.CharField(max_length=10, choices=Kind)
    reason = models.CharField(max_length=REASON_LENGTH, blank=True, help_text="It is erased with the player.")
    until = models.DateTimeField(null=True, blank=True, help_text="The end of a ban. Null means for good.")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        if self.kind != self.Kind.BAN:
            return f"{self.get_kind_display()}."
        length = f"until {self.until:%Y-%m-%d %H:%M} UTC" if self.until else "for good"
        return f"{self.get_kind_display()} {length}."


class ForbiddenWord(models.Model):
    """A word that no new name may hold."""

    word = models.CharField(max_length=NAME_LENGTH, unique=True)

    def __str__(self) -> str:
        return self.word
