"""Reads ratings and leaderboards. Ranks come from the rating buckets (`Rung`), so no query counts players."""

from dataclasses import dataclass
from typing import Any

from django.core.cache import cache
from django.db.models import Max

from games.engine.avatars import avatar_of
from games.engine.skill import Skill
from games.engine.tags import tag_of
from games.engine.view import timestamp
from games.infrastructure import sql
from games.models import Rating, RatingChange
from games.ratings.shapes import PlaceView, RatedResultView, RatingView

MANY_MATCHES = 5000
KEEP_BEST_SECONDS = 60

_PLACES = (
    "SELECT r.player_id, p.name, r.rating, r.matches, p.avatar FROM games_rating r"
    " JOIN games_player p ON p.id = r.player_id WHERE r.players = %s AND r.ladder = %s"
)


@dataclass(frozen=True)
class Ladder:
    players: int
    kind: str


def ratings(player: str) -> list[RatingView]:
    return [
        {
            "players": row.players,
            "rating": row.rating,
            "matches": row.matches,
            "provisional": row.skill.provisional,
            "best": max(row.rating, _best(player, row)),
            "rank": _rank(player, row),
            "matches_to_ladder": row.skill.matches_to_ladder,
        }
        for row in Rating.objects.filter(player_id=player).order_by("players")
    ]


def matches_to_ladder(player: str | None, players: int) -> int:
    row = Rating.objects.filter(player_id=player, players=players).first() if player else None
    return (row.skill if row else Skill()).matches_to_ladder


def _rank(player: str, row: Rating) -> int | None:
    place = place_of(Ladder(row.players, row.ladder), player) if row.ladder else None
    return place["rank"] if place else None


def _best(player: str, row: Rating) -> int:
    """Return the highest rating after any match. Above MANY_MATCHES it is cached, as it reads them all."""
    key = f"best:{player}:{row.players}"
    best: int | None = cache.get(key) if row.matches > MANY_MATCHES else None
    if best is None:
        changes = RatingChange.objects.filter(player_id=player, players=row.players)
        best = round(changes.aggregate(best=Max("mean", default=row.mean))["best"])
        if row.matches > MANY_MATCHES:
            cache.set(key, best, KEEP_BEST_SECONDS)
    return best


def history(player: str, players: int, before: int | None, limit: int) -> list[RatedResultView]:
    """Return a page of results, newest first. `before` is `matches` of the previous page's last result."""
    changes = RatingChange.objects.filter(player_id=player, players=players).order_by("-matches")
    return [
        {
            "match_id": str(row.match_id),
            "at": timestamp(row.at),
            "won": row.won,
            "change": row.change,
            "rating": row.skill.rating,
            "matches": row.matches,
        }
        for row in (changes if before is None else changes.filter(matches__lt=before))[:limit]
    ]


def places(ladder: Ladder, after: tuple[int, str] | None, limit: int) -> list[PlaceView]:
    """Return a page of the ladder. `after` is the rating and id of the previous page's last player."""
    # A row comparison lets the index start at the exact row, however many players share its rating. The ORM
    # cannot express one.
    below = " AND (r.rating, r.player_id) < (%s, %s)" if after else ""
    rows = sql.select(
        f"{_PLACES}{below} ORDER BY r.rating DESC, r.player_id DESC LIMIT %s",
        [ladder.players, ladder.kind, *(after or ()), limit],
    )
    return _with_ranks(ladder, rows)


def place_of(ladder: Ladder, player: str) -> PlaceView | None:
    rows = sql.select(f"{_PLACES} AND r.player_id = %s", [ladder.players, ladder.kind, sql.key(player)])
    return next(iter(_with_ranks(ladder, rows)), None)


def _with_ranks(ladder: Ladder, rows: list[Any]) -> list[PlaceView]:
    """Add ranks to consecutive rows of a ladder. Only the first row's rank needs a query."""
    if not rows:
        return []
    best = rows[0][2]
    ((above, players_so_far),) = sql.select(
        "SELECT COALESCE(SUM(count) FILTER (WHERE rating > %s), 0), COALESCE(SUM(count), 0) FROM games_rung"
        " WHERE players = %s AND ladder = %s AND rating >= %s",
        [best, ladder.players, ladder.kind, best],
    )
    ranks, ranked = {best: above + 1}, []
    for stored, name, rating, matches, avatar in rows:
        players_so_far += rating < best
        player = sql.identifier(stored)
        ranked.append(
            PlaceView(
                rank=ranks.setdefault(rating, players_so_far),
                player={
                    "id": player,
                    "name": name,
                    "tag": tag_of(player),
                    "kind": ladder.kind,
                    "avatar": avatar_of(player, avatar),
                },
                rating=rating,
                matches=matches,
            )
        )
    return ranked
