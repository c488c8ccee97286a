"""Apps, which are other people's servers that bring their own users."""

import uuid

from django.core.validators import RegexValidator
from django.db import models
from django.utils import timezone


class App(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=40)
    key_digest = models.CharField(max_length=64, editable=False, unique=True)
    webhook_url = models.CharField(
        "webhook",
        max_length=2000,
        blank=True,
        validators=[RegexValidator(r"\Ahttps?://[^\s/?#]+\S*\Z", "Must be an http:// or https:// address.")],
        help_text="Each new notice is POSTed there. Leave it empty if the app polls.",
    )
    webhook_paused = models.BooleanField(
        default=False,
        db_default=False,
        help_text="Notices wait while this is ticked. The server ticks it when the webhook answers 410 Gone.",
    )
    # When the receiver has answered that it is overloaded, nothing is sent to it before this time.
    webhook_retry_at = models.DateTimeField(null=True, editable=False)
    webhook_secret = models.CharField(
        max_length=60, editable=False, help_text="Stored in plain text, because the server signs with it."
    )
    # Each replaced secret, with the Unix time until which it still signs.
    old_webhook_secrets = models.JSONField(default=dict, db_default={}, editable=False)
    all_notices = models.BooleanField(
        default=False,
        db_default=False,
        help_text="It also gets seat_changed, rematch_offered, tournament_ended and future types.",
    )
    disabled = models.BooleanField(
        default=False,
        help_text="Its key and the tokens that it was given stop working, and its webhook waits.",
    )
    created_at = models.DateTimeField(default=timezone.now, editable=False)
    last_notice = models.BigIntegerField(default=0, editable=False)

    # DRF asks this of `request.user`, which is the App when a request has its key.
    is_authenticated = True

    def __str__(self) -> str:
        return self.name


class AppIdempotencyKey(models.Model):
    pk = models.CompositePrimaryKey("app", "key")
    app = models.ForeignKey(App, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=255)
    request_digest = models.CharField(max_length=64)
    match = models.ForeignKey("games.Match", models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"key of {self.match_id}"


class AppMatch(models.Model):
    """A match that an app can read whoever sits in it: the app made it, or was sent a notice about it.

    Seats are given up only before the deal, so a notice from later on needs no row.
    """

    pk = models.CompositePrimaryKey("app", "match")
    app = models.ForeignKey(App, models.CASCADE, related_name="+", db_index=False)
    match = models.ForeignKey("games.Match", models.CASCADE, related_name="+")
    match_created_at = models.DateTimeField()

    class Meta:
        indexes = [models.Index(fields=["app", "match_created_at"], name="app_match_by_time")]

    def __str__(self) -> str:
        return f"{self.match_id} of app {self.app_id}"


class AppLink(models.Model):
    """The link that signs a browser in as one of an app's players. Only its code's hash is stored."""

    player = models.OneToOneField("games.Player", models.CASCADE, primary_key=True, related_name="+")
    digest = models.CharField(max_length=64)
    expires_at = models.DateTimeField()

    class Meta:
        indexes = [models.Index(fields=["digest"], name="app_link_by_digest")]

    def __str__(self) -> str:
        return f"link of {self.player_id}"
