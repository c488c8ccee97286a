"""The models for ratings.

RatedMatch and Delisting are source data. The other rows can be rebuilt from them and the matches' logs.
"""

from django.db import models

from games.engine.skill import Skill
from games.models.matches import Match
from games.models.players import Player


class RatedMatch(models.Model):
    """A match whose result has been rated. Ratings depend on the order of results, and `number` keeps it."""

    class Formula(models.IntegerChoices):
        UP_TO_1_1 = 1
        ZERO_SUM = 2

    number = models.BigAutoField(primary_key=True)
    match = models.OneToOneField(Match, models.PROTECT, related_name="+")
    # The database's default is for rows that release 1.1 wrote, or still writes during an upgrade.
    formula = models.SmallIntegerField(
        choices=Formula, default=Formula.ZERO_SUM, db_default=Formula.UP_TO_1_1
    )

    def __str__(self) -> str:
        return f"rating of {self.match_id}"


class Delisting(models.Model):
    """Marks a player whom an operator keeps off the leaderboards. Their matches are still rated."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="delisting")

    def __str__(self) -> str:
        return f"delisting of {self.player_id}"


class StoredSkill(models.Model):
    player = models.ForeignKey(Player, models.PROTECT, related_name="+", db_index=False)
    players = models.SmallIntegerField(help_text="The table size.")
    mean = models.FloatField()
    # The uncertainty of `mean`, as a standard deviation.
    doubt = models.FloatField()
    matches = models.IntegerField()

    class Meta:
        abstract = True

    @property
    def skill(self) -> Skill:
        return Skill(self.mean, self.doubt, self.matches)


class RatingChange(StoredSkill):
    """What one match did to one person's rating, and their skill after it."""

    pk = models.CompositePrimaryKey("match", "player")
    match = models.ForeignKey(Match, models.PROTECT, related_name="+", db_index=False)
    at = models.DateTimeField()
    won = models.BooleanField()
    change = models.IntegerField()

    class Meta:
        indexes = [models.Index(fields=["player", "players", "matches"], name="rating_history")]

    def __str__(self) -> str:
        return f"rating change in {self.match_id}"


class Rating(StoredSkill):
    """A player's skill now, at one table size."""

    pk = models.CompositePrimaryKey("player", "players")
    rating = models.IntegerField()
    ladder = models.CharField(
        max_length=10,
        blank=True,
        help_text="The leaderboard that lists the player, named by their kind. Empty if none does.",
    )

    class Meta:
        indexes = [models.Index(fields=["players", "ladder", "rating", "player"], name="rating_ladder")]

    def __str__(self) -> str:
        return f"rating of {self.player_id}"


class Rung(models.Model):
    """A rating bucket: the number of players on one leaderboard who have exactly this rating.

    A player's rank is one more than the sum of the buckets above theirs, so no query has to count players.
    """

    pk = models.CompositePrimaryKey("players", "ladder", "rating")
    players = models.SmallIntegerField()
    ladder = models.CharField(max_length=10)
    rating = models.IntegerField()
    count = models.IntegerField()

    def __str__(self) -> str:
        return f"rung {self.rating}"
