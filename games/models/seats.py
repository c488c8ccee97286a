"""People's places in matches. All these rows are derived from the logs."""

from django.db import models

from games.models.matches import Match
from games.models.players import Player


class Seat(models.Model):
    """A person's place in a match, for finding a player's matches."""

    pk = models.CompositePrimaryKey("match", "number")
    match = models.ForeignKey(Match, models.CASCADE, related_name="seats", db_index=False)
    number = models.SmallIntegerField()
    player = models.ForeignKey(Player, models.PROTECT, related_name="seats", db_index=False)
    match_created_at = models.DateTimeField()
    open = models.BooleanField(help_text="The match is not over, and the person has not left it.")
    won = models.BooleanField(
        null=True, help_text="A copy of `won` in the person's Outcome, or null if they have none."
    )

    class Meta:
        indexes = [
            models.Index(fields=["player", "match_created_at"], name="seat_by_player"),
            models.Index(fields=["player", "open"], name="seat_open"),
        ]

    def __str__(self) -> str:
        return f"seat {self.number} of {self.match_id}"


class FormerSeat(models.Model):
    """Says that a person left a waiting table or was removed from it, so that the admin can find it."""

    pk = models.CompositePrimaryKey("match", "player")
    match = models.ForeignKey(Match, models.CASCADE, related_name="+", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    match_created_at = models.DateTimeField()

    class Meta:
        indexes = [models.Index(fields=["player", "match_created_at"], name="former_seat_by_player")]

    def __str__(self) -> str:
        return f"former seat of {self.match_id}"


class Invitation(models.Model):
    """A seat that a waiting match keeps for a player."""

    pk = models.CompositePrimaryKey("match", "player")
    match = models.ForeignKey(Match, models.CASCADE, related_name="invitations", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="invitations")

    def __str__(self) -> str:
        return f"invitation to {self.match_id}"


class Outcome(models.Model):
    """A person's win or loss in a match. It is written in the transaction that ends the match."""

    pk = models.CompositePrimaryKey("match", "player")
    match = models.ForeignKey(Match, models.PROTECT, related_name="outcomes", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="outcomes", db_index=False)
    side = models.SmallIntegerField()
    won = models.BooleanField()

    class Meta:
        indexes = [models.Index(fields=["player", "won"], name="outcome_by_player")]

    def __str__(self) -> str:
        return f"outcome of {self.match_id}"
