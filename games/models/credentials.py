"""Players' tokens and sign-in codes. Only their hashes are stored."""

import uuid

from django.db import models
from django.db.models import Q
from django.db.models.functions import Now
from django.utils import timezone

from games.models.players import NAME_LENGTH, Player


class Device(models.Model):
    """One of a player's tokens. The API calls each token a device."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="devices", db_index=False)
    token_digest = models.CharField(max_length=64, editable=False)
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField(null=True, blank=True, help_text="Only an app's tokens expire.")
    last_used_at = models.DateTimeField(
        null=True, blank=True, help_text="The start of the hour in which it was last used."
    )
    limited = models.BooleanField(
        default=False, db_default=False, help_text="It came from an app's link, and may do less."
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["token_digest"], name="device_token")]
        indexes = [
            models.Index(fields=["player", "created_at"], name="device_by_player"),
            models.Index(fields=["expires_at"], name="device_expiry", condition=Q(expires_at__isnull=False)),
        ]

    def __str__(self) -> str:
        return str(self.id)


class SignInCode(models.Model):
    """A code that signs in another device. A player has at most one of each kind.

    A `pending` code signs nobody in. It becomes the recovery code when the player confirms it.
    """

    pk = models.CompositePrimaryKey("player", "kind")
    player = models.ForeignKey(Player, models.CASCADE, related_name="codes", db_index=False)
    kind = models.CharField(max_length=8, choices=[(each, each) for each in ("link", "recovery", "pending")])
    digest = models.CharField(max_length=64)
    created_at = models.DateTimeField(default=timezone.now, db_default=Now())
    expires_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        indexes = [models.Index(fields=["digest"], name="code_by_digest")]

    def __str__(self) -> str:
        return f"{self.kind} code of {self.player_id}"
