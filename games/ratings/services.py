"""Updates ratings, and who is listed on a ladder.

One lock covers all ratings, and a transaction takes it last. Results are therefore rated one at a time, in
the order of their numbers, and two transactions cannot deadlock on ratings.
"""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from dataclasses import asdict
from functools import partial

from games.engine.match import MatchState
from games.engine.outcomes import outcome_of
from games.engine.skill import Skill
from games.infrastructure import locks, sql
from games.models import Delisting, Player, RatedMatch, Rating, RatingChange
from games.ratings import released_formula, scale
from games.storage.match_update import MatchUpdate

Key = tuple[str, int]
"""A player and a table size."""

_FORMULAS: dict[int, Callable[[MatchState, Mapping[str, Skill]], dict[str, Skill]]] = {
    RatedMatch.Formula.UP_TO_1_1: released_formula.skills_after,
    RatedMatch.Formula.ZERO_SUM: scale.skills_after,
}
_ADD_TO_BUCKET = (
    "INSERT INTO games_rung (players, ladder, rating, count) VALUES (%s, %s, %s, %s)"
    " ON CONFLICT (players, ladder, rating) DO UPDATE SET count = games_rung.count + excluded.count"
)


def lock() -> None:
    locks.lock_ratings()


def prepare_rating(before: MatchState, update: MatchUpdate) -> Callable[[], object] | None:
    """Return a function that rates the match, if this change ends a rated match with a result."""
    state = update.state
    if not (state.setup.rated and state.over) or before.over:
        return None
    has_result = any(outcome_of(state, number) for number in range(state.setup.players))
    return partial(_rate, state) if has_result else None


def changes_of(state: MatchState, before: Mapping[str, Skill], formula: int) -> dict[str, RatingChange]:
    """Return each player's rating change for the match. The rows are not saved."""
    after = _FORMULAS[formula](state, before)
    return {
        player: RatingChange(
            match_id=state.setup.id,
            player_id=player,
            players=state.setup.players,
            at=state.since,
            won=outcome_of(state, number) == "won",
            change=after[player].rating - before.get(player, Skill()).rating,
            **asdict(after[player]),
        )
        for number, seat in enumerate(state.seats)
        if (player := seat.player) and player in after
    }


def update_listing(player: str) -> None:
    """Put the player on or off the ladders. Call it in the transaction that changes their status."""
    ratings = Rating.objects.filter(player_id=player)
    if ratings.exists():
        lock()
        old = list(ratings)
        _replace_ratings(old, {(player, row.players): row.skill for row in old})


def set_delisted(player: str, delisted: bool) -> None:
    with sql.atomic():
        if delisted:
            Delisting.objects.bulk_create([Delisting(player_id=player)], ignore_conflicts=True)
        else:
            Delisting.objects.filter(player_id=player).delete()
        update_listing(player)


def rating_rows(skills: Mapping[Key, Skill]) -> list[Rating]:
    """Return the Rating rows for these skills. The rows are not saved."""
    kinds = _kinds_of_listed_players({player for player, _ in skills})
    return [
        Rating(
            player_id=player,
            players=size,
            rating=skill.rating,
            ladder="" if skill.provisional else kinds.get(player, ""),
            **asdict(skill),
        )
        for (player, size), skill in skills.items()
    ]


def save(rows: list[Rating]) -> None:
    Rating.objects.bulk_create(
        rows,
        update_conflicts=True,
        unique_fields=["player", "players"],
        update_fields=["mean", "doubt", "matches", "rating", "ladder"],
    )


def _rate(state: MatchState) -> None:
    lock()
    size = state.setup.players
    result = RatedMatch.objects.create(match_id=state.setup.id)
    old = {
        str(row.player_id): row for row in Rating.objects.filter(player__id__in=state.people, players=size)
    }
    changes = changes_of(state, {player: row.skill for player, row in old.items()}, result.formula)
    RatingChange.objects.bulk_create(changes.values())
    _replace_ratings(
        [row for player, row in old.items() if player in changes],
        {(player, size): change.skill for player, change in changes.items()},
    )


def _replace_ratings(old: list[Rating], skills: Mapping[Key, Skill]) -> None:
    """Save the new ratings, and move each listed player from their old rating bucket to the new one."""
    new = rating_rows(skills)
    save(new)
    moved = Counter((row.players, row.ladder, row.rating) for row in new if row.ladder)
    moved.subtract((row.players, row.ladder, row.rating) for row in old if row.ladder)
    for bucket, count in moved.items():
        if count:
            sql.change(_ADD_TO_BUCKET, [*bucket, count])


def _kinds_of_listed_players(players: Collection[str]) -> dict[str, str]:
    listed = Player.objects.filter(id__in=players, deleted=False, blocked=False, delisting=None)
    return {str(player): kind for player, kind in listed.values_list("id", "kind")}
