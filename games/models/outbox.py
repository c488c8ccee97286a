"""The outbox: notices and pushes that wait to be sent.

Each row is written in the same transaction as the change that it reports, so none can be lost.
"""

import uuid

from django.db import models
from django.db.models import Q

from games.models.apps import App
from games.models.credentials import Device
from games.models.players import Player

_UNSENT = Q(send_at__isnull=False)
FAILED = Q(attempts__gt=0, delivered_at__isnull=True)
"""The notices whose last attempt failed."""


class Outgoing(models.Model):
    type = models.CharField(max_length=20)
    at = models.DateTimeField()
    match_id = models.UUIDField()
    send_at = models.DateTimeField(null=True, blank=True, help_text="The next attempt, if one is due.")
    attempts = models.IntegerField(default=0)

    class Meta:
        abstract = True


class Notice(Outgoing):
    """Something that happened in a match, which an app gets by polling or by webhook."""

    public_id = models.UUIDField(default=uuid.uuid4)
    app = models.ForeignKey(App, models.CASCADE, related_name="notices", db_index=False)
    number = models.BigIntegerField(
        null=True,
        blank=True,
        help_text="Its position in the app's list. It is assigned when the list is next read.",
    )
    seq = models.IntegerField()
    tournament_id = models.UUIDField(null=True, blank=True)
    label = models.CharField(max_length=100, blank=True)
    player = models.ForeignKey(
        Player, models.DO_NOTHING, null=True, blank=True, related_name="+", db_index=False
    )
    give_up_at = models.DateTimeField(null=True, blank=True)
    delivered_at = models.DateTimeField(null=True, blank=True)
    last_error = models.CharField(max_length=200, blank=True)

    class Meta:
        verbose_name, verbose_name_plural = "delivery", "deliveries"
        indexes = [
            models.Index(fields=["app", "number"], name="notice_by_number"),
            models.Index(fields=["app", "send_at"], name="notice_unsent", condition=_UNSENT),
            models.Index(fields=["at"], name="notice_by_time"),
            models.Index(fields=["app"], name="notice_failed", condition=FAILED),
        ]

    def __str__(self) -> str:
        return str(self.public_id)


class Push(Outgoing):
    """A push to all of a player's subscribed devices. It is deleted once it is sent or out of date."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    turn = models.IntegerField()

    class Meta:
        indexes = [models.Index(fields=["send_at"], name="push_unsent", condition=_UNSENT)]

    def __str__(self) -> str:
        return f"{self.type} in {self.match_id}"


class PushSubscription(models.Model):
    device = models.OneToOneField(Device, models.CASCADE, primary_key=True, related_name="+")
    player = models.ForeignKey(Player, models.CASCADE, related_name="push_subscriptions")
    endpoint = models.CharField(max_length=2000, db_index=True)
    p256dh = models.CharField(max_length=100)
    auth = models.CharField(max_length=30)
    language = models.CharField(max_length=2)

    def __str__(self) -> str:
        return f"subscription of {self.device_id}"


class PushRefusal(models.Model):
    """Counts the pushes that one service refused with one status on one day (UTC)."""

    day = models.DateField()
    service = models.CharField(max_length=255)
    status = models.SmallIntegerField()
    count = models.IntegerField(default=0)
    last_at = models.DateTimeField()
    reason = models.TextField(help_text="What the service said the last time.")

    class Meta:
        verbose_name, verbose_name_plural = "refused push", "refused pushes"
        constraints = [models.UniqueConstraint(fields=["day", "service", "status"], name="push_refusal_once")]

    def __str__(self) -> str:
        return f"refusals of {self.service}"


class PushKey(models.Model):
    """The server's VAPID key, in a single row.

    Subscriptions work only with this key, so it is kept in the database and backed up with them.
    """

    secret = models.CharField(max_length=64)

    def __str__(self) -> str:
        return "the VAPID key"
