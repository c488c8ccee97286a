import uuid
from typing import Any

from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.engine.avatars import avatar_of
from games.engine.shapes.kinds import PLAYER_KINDS
from games.engine.tags import tag_of
from games.models.apps import App
from games.models.folding import folded

NAME_LENGTH = 40
EXTERNAL_ID_LENGTH = 200


class FoldedName(models.TextField):
    """A column that holds the player's name in the form in which it is searched."""

    def pre_save(self, model_instance: Any, add: bool) -> str:
        return folded(model_instance.name)


class Tag(models.CharField):
    """A column that holds the player's tag, which cannot be searched for by the id that it comes from."""

    def pre_save(self, model_instance: Any, add: bool) -> str:
        tag = model_instance.tag = tag_of(str(model_instance.id))
        return tag


class PlayerQuerySet(models.QuerySet["Player"]):
    def update(self, **columns: Any) -> int:
        """Update the rows, and keep `folded_name` in step with `name`."""
        if "name" in columns:
            columns["folded_name"] = folded(columns["name"])
        return super().update(**columns)


class Player(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    folded_name = FoldedName(db_default="", editable=False)
    name_locked = models.BooleanField(
        default=False, db_default=False, help_text="Only an operator can rename."
    )
    tag = Tag(max_length=4, db_default="", editable=False)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    has_played = models.BooleanField(default=False)
    # This is the operator's ban. A player's own blocks are `Block` rows.
    blocked = models.BooleanField(default=False)
    banned_until = models.DateTimeField(
        null=True, blank=True, help_text="When the ban ends. It is empty if the ban is for good."
    )
    deleted = models.BooleanField(default=False)
    kind = models.CharField(max_length=10, default="person", choices=[(each, each) for each in PLAYER_KINDS])
    avatar = models.CharField(
        max_length=20, blank=True, default="", db_default="", help_text="Empty until the player chooses one."
    )
    accepts_invitations = models.BooleanField(default=True)
    app = models.ForeignKey(
        App, models.PROTECT, null=True, blank=True, related_name="players", db_index=False
    )
    external_id = models.CharField(max_length=EXTERNAL_ID_LENGTH, null=True, blank=True)  # noqa: DJ001

    objects = PlayerQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["app", "external_id"], name="player_by_app", condition=Q(app__isnull=False)
            )
        ]
        indexes = [
            models.Index(fields=["folded_name"], name="player_by_name"),
            models.Index(fields=["created_at"], name="player_blocked", condition=Q(blocked=True)),
        ]

    def __str__(self) -> str:
        # This is not the name, because the admin's history stores this text and a name must remain erasable.
        return str(self.id)

    @property
    def shown_avatar(self) -> str:
        return avatar_of(str(self.id), self.avatar)


class FormerName(models.Model):
    """A name that a player had, by which an operator can still find them."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="former_names")
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    folded_name = FoldedName(editable=False)
    until = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"former name of {self.player_id}"
