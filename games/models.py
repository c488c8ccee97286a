"""The tables. A match's setup and its events are the truth; the columns marked derived follow from them."""

import uuid
from typing import Any, NoReturn, cast

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.engine.match import STATUSES, VISIBILITIES, Setup, Visibility

NAME_LENGTH = 40
CODE_LENGTH = 8


class Operator(AbstractUser):
    """Someone who may use the admin. Players have no account."""

    class Meta:
        verbose_name = "operator"


class Player(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=NAME_LENGTH, blank=True, db_index=True)
    token_digest = models.CharField(max_length=64, editable=False)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    has_played = models.BooleanField(default=False)
    blocked = models.BooleanField(default=False)
    deleted = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(fields=["token_digest"], name="player_by_token"),
            models.Index(fields=["created_at"], name="player_blocked", condition=Q(blocked=True)),
        ]

    def __str__(self) -> str:
        # Never the name: the admin's history keeps this text, and a name must be erasable.
        return str(self.id)


class Match(models.Model):
    id = models.UUIDField(primary_key=True, editable=False)
    code = models.CharField(max_length=CODE_LENGTH)
    created_at = models.DateTimeField(db_index=True)
    players = models.SmallIntegerField()
    target = models.SmallIntegerField()
    visibility = models.CharField(max_length=7, choices=[(each, each) for each in VISIBILITIES])
    turn_seconds = models.IntegerField(null=True, blank=True)

    # Derived. `duty` and `due_at` say what the server owes the match next, and when.
    status = models.CharField(max_length=9, choices=[(each, each) for each in STATUSES])
    seq = models.IntegerField()
    turn = models.IntegerField()
    changed_at = models.DateTimeField()
    duty = models.CharField(max_length=7, blank=True)
    due_at = models.DateTimeField(null=True, blank=True)
    snapshot = models.TextField(editable=False)

    class Meta:
        verbose_name_plural = "matches"
        permissions = [("view_live_hands", "Can see the hands of a game still in play")]
        constraints = [models.UniqueConstraint(fields=["code"], name="match_code")]
        indexes = [
            models.Index(fields=["status", "visibility", "created_at", "players"], name="match_by_status"),
            models.Index(fields=["due_at"], name="match_due", condition=Q(due_at__isnull=False)),
        ]

    def __str__(self) -> str:
        return str(self.id)

    @property
    def setup(self) -> Setup:
        visibility = cast(Visibility, self.visibility)
        return Setup(
            str(self.id), self.code, self.created_at, self.players, self.target, visibility, self.turn_seconds
        )


class Seat(models.Model):
    """A person's place in a match, derived, for finding and counting a player's matches."""

    pk = models.CompositePrimaryKey("match", "number")
    match = models.ForeignKey(Match, models.CASCADE, related_name="seats", db_index=False)
    number = models.SmallIntegerField()
    player = models.ForeignKey(Player, models.PROTECT, related_name="seats", db_index=False)
    match_created_at = models.DateTimeField()
    open = models.BooleanField(help_text="The match is not over, and the person has not left it.")
    won = models.BooleanField(null=True, help_text="Unknown unless the match was finished.")

    class Meta:
        indexes = [
            models.Index(fields=["player", "match_created_at"], name="seat_by_player"),
            models.Index(fields=["player", "open"], name="seat_open"),
        ]

    def __str__(self) -> str:
        return f"seat {self.number} of {self.match_id}"


class Event(models.Model):
    """One entry of a match's log. Only `games.store` appends, and nothing changes one."""

    pk = models.CompositePrimaryKey("match", "seq")
    match = models.ForeignKey(Match, models.PROTECT, related_name="events", db_index=False)
    seq = models.IntegerField()
    at = models.DateTimeField()
    type = models.CharField(max_length=20)
    version = models.SmallIntegerField()
    turn = models.IntegerField(null=True, blank=True, help_text="Of a move, to recognise it when resent.")
    data = models.TextField()

    def __str__(self) -> str:
        return f"event {self.seq} of {self.match_id}"

    def save(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise TypeError("The log is append-only, through games.services.")

    def delete(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise TypeError("The log is append-only, through games.services.")


class IdempotencyKey(models.Model):
    pk = models.CompositePrimaryKey("player", "key")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=255)
    request_digest = models.CharField(max_length=64)
    match = models.ForeignKey(Match, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"key of {self.match_id}"


class Advice(models.Model):
    """A hint for one turn or a review of one game. A worker rates its positions one at a time."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="+", db_index=False)
    seat = models.SmallIntegerField()
    kind = models.CharField(max_length=6, choices=[("hint", "hint"), ("review", "review")])
    number = models.IntegerField(help_text="The turn of a hint, or the game of a review.")
    positions = models.JSONField(default=list)
    done = models.BooleanField(default=False)
    queued_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["match", "seat", "kind", "number"], name="advice_once")
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.number} of {self.match_id}"
