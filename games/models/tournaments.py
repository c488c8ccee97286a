"""Tournaments. Except for `TableChange`, their rows change only under the lock on the tournament's row."""

import uuid
from typing import Final, Literal, get_args

import msgspec
from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.engine.match import Bot
from games.engine.rules import Rules
from games.models.apps import App
from games.models.matches import CODE_LENGTH, Match
from games.models.players import NAME_LENGTH, FoldedName, Player

TournamentStatus = Literal["open", "playing", "finished", "cancelled"]
DecidedBy = Literal["play", "forfeit", "bye", "organiser"]

TOURNAMENT_STATUSES: Final[tuple[TournamentStatus, ...]] = get_args(TournamentStatus)
UNFINISHED: Final = ("open", "playing")
TITLE_LENGTH: Final = 80
NOTE_LENGTH: Final = 200


class Tournament(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    code = models.CharField(max_length=CODE_LENGTH, unique=True)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    # The organiser is either a player or an app.
    organiser = models.ForeignKey(Player, models.PROTECT, null=True, blank=True, related_name="+")
    app = models.ForeignKey(App, models.PROTECT, null=True, blank=True, related_name="+")
    idempotency_key = models.CharField(max_length=255, blank=True)
    request_digest = models.CharField(max_length=64, blank=True)

    name = models.CharField(max_length=TITLE_LENGTH)
    folded_name = FoldedName(editable=False)
    format = models.CharField(max_length=20)
    team_size = models.SmallIntegerField()
    rounds = models.SmallIntegerField(
        null=True, blank=True, help_text="In a round robin or a knock-out it is set at the start."
    )
    target = models.SmallIntegerField()
    rules = models.JSONField()
    turn_seconds = models.IntegerField()
    visibility = models.CharField(max_length=7)
    kind = models.CharField(max_length=10)
    starts_at = models.DateTimeField(null=True, blank=True)
    check_in_seconds = models.IntegerField()
    round_seconds = models.IntegerField(null=True, blank=True)
    break_seconds = models.IntegerField(null=True, blank=True)

    status = models.CharField(max_length=9, default="open")
    version = models.IntegerField(default=0)
    entry_count = models.SmallIntegerField(default=0)
    round = models.SmallIntegerField(default=0, help_text="The number of rounds that have been paired.")
    round_in_play = models.BooleanField(default=False)
    round_ends_at = models.DateTimeField(null=True, blank=True)
    next_round_at = models.DateTimeField(null=True, blank=True)
    waiting_since = models.DateTimeField(
        null=True, blank=True, help_text="It is set while only the organiser can start the next round."
    )
    ended_at = models.DateTimeField(null=True, blank=True)
    due_at = models.DateTimeField(
        null=True, blank=True, help_text="When the server next has work to do on it."
    )

    class Meta:
        indexes = [
            models.Index(fields=["due_at"], name="tournament_due", condition=Q(due_at__isnull=False)),
            models.Index(fields=["visibility", "status", "created_at"], name="tournament_by_status"),
        ]

    def __str__(self) -> str:
        return str(self.id)

    @property
    def over(self) -> bool:
        return self.status not in UNFINISHED

    @property
    def players(self) -> int:
        """The number of seats at each of its tables."""
        return 2 * self.team_size

    @property
    def match_rules(self) -> Rules:
        return msgspec.convert(self.rules, Rules)


class TournamentEntry(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entries", db_index=False)
    seed = models.IntegerField(help_text="The order of entry, until the start sorts the entries by rating.")
    name = models.CharField(max_length=NAME_LENGTH, blank=True, help_text="Empty to use its members' names.")
    partner_code = models.CharField(max_length=CODE_LENGTH, blank=True)
    withdrawn = models.BooleanField(default=False)
    back_in_round = models.SmallIntegerField(
        default=0, help_text="The first round after it came late, or came back from a withdrawal."
    )
    missed_check_ins = models.SmallIntegerField(default=0, help_text="How many it has missed in a row.")

    class Meta:
        verbose_name_plural = "tournament entries"
        indexes = [models.Index(fields=["tournament", "seed"], name="entry_by_seed")]

    def __str__(self) -> str:
        return str(self.id)


class TournamentMember(models.Model):
    """A player or a computer in an entry."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="members", db_index=False)
    entry = models.ForeignKey(TournamentEntry, models.CASCADE, related_name="members")
    player = models.ForeignKey(Player, models.PROTECT, null=True, blank=True, related_name="+")
    level = models.CharField(max_length=20, blank=True)
    style = models.CharField(max_length=20, blank=True)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "player"], name="one_entry_for_a_player")
        ]

    def __str__(self) -> str:
        return f"member of {self.entry_id}"

    @property
    def occupant(self) -> str | Bot:
        """The player's id, or the computer."""
        if self.player_id:
            return str(self.player_id)
        return msgspec.convert({"level": self.level, "style": self.style}, Bot)


class TournamentRemoval(models.Model):
    """Marks a player whom the organiser has removed, and who therefore cannot join again."""

    pk = models.CompositePrimaryKey("tournament", "player")
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="removals", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"removal from {self.tournament_id}"


class TournamentPairing(models.Model):
    """Two entries that meet in a round, or one that has a bye. `first` is side 0 of the match."""

    class Stage(models.TextChoices):
        PAIRED = "paired", "Its match is not made yet"
        OPEN = "open", "Its match is in check-in or in play"
        OVERTIME = "overtime", "The computer is finishing its match"
        CLOSED = "closed", "It is decided, or was cancelled"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="pairings", db_index=False)
    round = models.SmallIntegerField()
    table = models.SmallIntegerField()
    first = models.ForeignKey(TournamentEntry, models.CASCADE, related_name="+")
    second = models.ForeignKey(TournamentEntry, models.CASCADE, null=True, blank=True, related_name="+")
    stage = models.CharField(max_length=8, choices=Stage.choices, default=Stage.PAIRED)
    match = models.OneToOneField(Match, models.PROTECT, null=True, blank=True, related_name="pairing")
    wins = models.JSONField(
        null=True, blank=True, help_text="The match's wins by side. Null before the deal."
    )
    winning_side = models.SmallIntegerField(null=True, blank=True)
    decided_by = models.CharField(max_length=10, blank=True)
    note = models.CharField(max_length=NOTE_LENGTH, blank=True)

    class Meta:
        ordering = ["round", "table"]
        constraints = [models.UniqueConstraint(fields=["tournament", "round", "table"], name="pairing_table")]

    def __str__(self) -> str:
        return f"table {self.table} of round {self.round}"

    @property
    def entry_ids(self) -> tuple[str, ...]:
        return tuple(str(entry) for entry in (self.first_id, self.second_id) if entry)


class TournamentStandings(models.Model):
    """A tournament's standings, derived from its pairings.

    They are one value, because a single result can change the rank of nearly every entry.
    """

    tournament = models.OneToOneField(Tournament, models.CASCADE, primary_key=True, related_name="+")
    rows = models.JSONField(help_text="A list of [rank, entry, points, Buchholz, game difference].")

    class Meta:
        verbose_name_plural = "tournament standings"

    def __str__(self) -> str:
        return f"standings of {self.tournament_id}"


class TableChange(models.Model):
    """Says that a match's score or status has changed, and that its tournament has not recorded it yet.

    A move writes this row while it holds the match's lock, when it is too late to lock the tournament. So the
    row has no foreign keys.
    """

    tournament_id = models.UUIDField(db_index=True)
    match_id = models.UUIDField()
    due_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"change in {self.match_id}"
