"""What protects players from each other: blocks, reports and the record behind the caps on invitations."""

import uuid

from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.models.decisions import Decision
from games.models.matches import Match
from games.models.players import NAME_LENGTH, Player

REPORT_REASONS = ("name", "cheating", "stalling", "harassment", "other")
NOTE_LENGTH = 1000


class Block(models.Model):
    """One player's choice to hear no more from another. The operator's sanction is called a ban."""

    pk = models.CompositePrimaryKey("player", "blocked")
    player = models.ForeignKey(Player, models.CASCADE, related_name="blocks", db_index=False)
    blocked = models.ForeignKey(Player, models.CASCADE, related_name="blocked_by")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"block of {self.blocked_id}"


class Report(models.Model):
    """A player's complaint about another, for an operator to judge."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    # A report outlives a reporter who never played and was pruned.
    reporter = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="reports_made")
    player = models.ForeignKey(Player, models.CASCADE, related_name="reports")
    match = models.ForeignKey(Match, models.SET_NULL, null=True, blank=True, related_name="reports")
    reason = models.CharField(max_length=20, choices=[(each, each) for each in REPORT_REASONS])
    note = models.CharField(max_length=NOTE_LENGTH, blank=True)
    name = models.CharField(
        max_length=NAME_LENGTH, blank=True, help_text="The player's name when the report was made."
    )
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    closed_at = models.DateTimeField(null=True, blank=True, help_text="Empty while the report is open.")
    decision = models.ForeignKey(Decision, models.SET_NULL, null=True, blank=True, related_name="reports")

    class Meta:
        indexes = [models.Index(fields=["created_at"], name="report_open", condition=Q(closed_at=None))]

    def __str__(self) -> str:
        return str(self.id)


class SentInvitation(models.Model):
    """An invitation that counts towards its sender's caps.

    It is deleted when it is accepted or expires, and soon after it is declined or withdrawn.
    """

    pk = models.CompositePrimaryKey("match", "invitee")
    match = models.ForeignKey(Match, models.CASCADE, related_name="+", db_index=False)
    invitee = models.ForeignKey(Player, models.CASCADE, related_name="+")
    sender = models.ForeignKey(Player, models.CASCADE, related_name="+")
    ended_at = models.DateTimeField(
        null=True, blank=True, db_index=True, help_text="When it was declined or withdrawn."
    )

    def __str__(self) -> str:
        return f"invitation to {self.match_id}"
