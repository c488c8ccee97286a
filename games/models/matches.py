from dataclasses import fields
from typing import Any, NoReturn

import msgspec
from django.db import models
from django.db.models import Q

from games.engine.match import STATUSES, VISIBILITIES, Setup
from games.engine.rules import DEFAULT_PRESET, preset_of
from games.models.players import Player

CODE_LENGTH = 8
SETUP_COLUMNS = ("id", "code", "created_at", "players", "target", "visibility", "turn_seconds")


def options_of(setup: Setup) -> dict[str, Any]:
    """Return the settings that have no column and differ from their defaults.

    A setting that a later release adds is therefore not stored until a match uses it.
    """
    optional = {field.name: field.default for field in fields(setup) if field.name not in SETUP_COLUMNS}
    return {
        name: getattr(setup, name)
        for name, default_value in optional.items()
        if getattr(setup, name) != default_value
    }


class Match(models.Model):
    id = models.UUIDField(primary_key=True, editable=False)
    code = models.CharField(max_length=CODE_LENGTH)
    created_at = models.DateTimeField(db_index=True)
    players = models.SmallIntegerField()
    target = models.SmallIntegerField()
    visibility = models.CharField(max_length=7, choices=[(each, each) for each in VISIBILITIES])
    turn_seconds = models.IntegerField(null=True, blank=True)
    options = models.JSONField(default=dict, help_text="The rest of the setup, where it is not the default.")
    preset = models.CharField(
        max_length=20,
        blank=True,
        db_default=DEFAULT_PRESET,
        help_text="The preset that has exactly these rules, if there is one.",
    )
    label = models.CharField(max_length=100, blank=True, db_default="", help_text="An app's name for it.")

    # The fields below are derived from the log. `duty` is the server's next action in the match (a computer's
    # move, a timeout, a forfeit, or the end of a wait), and `due_at` is when that is due.
    status = models.CharField(max_length=9, choices=[(each, each) for each in STATUSES])
    seq = models.IntegerField()
    turn = models.IntegerField()
    changed_at = models.DateTimeField()
    duty = models.CharField(max_length=7, blank=True)
    due_at = models.DateTimeField(null=True, blank=True)
    snapshot = models.TextField(
        editable=False, help_text="The state after the last event. It is empty once the match is archived."
    )

    class Meta:
        verbose_name_plural = "matches"
        permissions = [("view_live_hands", "Can see the hands of a game still in play")]
        constraints = [models.UniqueConstraint(fields=["code"], name="match_code")]
        indexes = [
            models.Index(
                fields=["changed_at"], name="match_unpacked", condition=Q(duty="") & ~Q(snapshot="")
            ),
            models.Index(fields=["label"], name="match_by_label", condition=Q(label__gt="")),
            models.Index(fields=["status", "visibility", "created_at", "players"], name="match_by_status"),
            models.Index(
                fields=["status", "visibility", "preset", "created_at"],
                name="match_over_by_preset",
                condition=Q(visibility="public") & (Q(status="finished") | Q(status="abandoned")),
            ),
            models.Index(fields=["due_at"], name="match_due", condition=Q(due_at__isnull=False)),
        ]

    def __str__(self) -> str:
        return str(self.id)

    @property
    def setup(self) -> Setup:
        columns = {name: getattr(self, name) for name in SETUP_COLUMNS}
        return msgspec.convert({**self.options, **columns, "id": str(self.id)}, Setup)

    @staticmethod
    def columns_of(setup: Setup) -> dict[str, Any]:
        """Return the column values for a setup. A setting that no query filters by goes in `options`."""
        columns = {name: getattr(setup, name) for name in SETUP_COLUMNS}
        options = msgspec.to_builtins(options_of(setup))
        return {
            **columns,
            "options": options,
            "preset": preset_of(setup.rules) or "",
            "label": setup.label or "",
        }


class Event(models.Model):
    """One entry of a match's log. Only `games.storage.store` adds entries, and none is ever changed."""

    pk = models.CompositePrimaryKey("match", "seq")
    match = models.ForeignKey(Match, models.PROTECT, related_name="events", db_index=False)
    seq = models.IntegerField()
    at = models.DateTimeField()
    type = models.CharField(max_length=20)
    version = models.SmallIntegerField()
    turn = models.IntegerField(
        null=True, blank=True, help_text="A move's turn number, by which a retried move is recognised."
    )
    data = models.TextField()

    def __str__(self) -> str:
        return f"event {self.seq} of {self.match_id}"

    def save(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise TypeError("The log is append-only, through games.matches.services.")

    def delete(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise TypeError("The log is append-only, through games.matches.services.")


class IdempotencyKey(models.Model):
    pk = models.CompositePrimaryKey("player", "key")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=255)
    request_digest = models.CharField(max_length=64)
    match = models.ForeignKey(Match, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"key of {self.match_id}"
