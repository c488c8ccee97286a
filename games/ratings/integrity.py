"""Checks the ratings against the results, and can rebuild them from the results.

This is safe on a running server. Results are numbered in commit order, so a result that was read never
changes. The long first pass therefore takes no lock. Only the results that came meanwhile, and the ratings
that looked wrong, are read again under the lock.
"""

from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from typing import Any, TypeVar

from django.db.models import Count, Exists, Model, OuterRef

from games.engine.match import MatchState
from games.engine.skill import Skill
from games.infrastructure import sql
from games.models import Match, Outcome, RatedMatch, Rating, RatingChange, Rung
from games.ratings import services
from games.storage import store

T = TypeVar("T")

BATCH = 200


def verify(*, rebuild: bool = False) -> list[str]:
    """Return a line for each problem found. With `rebuild`, also repair them."""
    audit = _Audit(rebuild)
    audit.check_result_numbers()
    audit.replay_new_results()
    rated = {str(player) for player in Rating.objects.values_list("player", flat=True)}
    suspects = audit.players_with_wrong_ratings(rated | audit.skills.keys())
    # A match may have ended between two reads, so a difference counts only if it is there under the lock.
    if suspects or _corrected_buckets() is not None:
        suspects |= audit.replay_new_results()
        with sql.atomic():
            services.lock()
            audit.check_ratings(suspects | audit.replay_new_results())
            audit.check_buckets()
    return audit.problems


def recompute() -> int:
    """Rate every result by today's formula. Return the number of results that an older one had rated."""
    today = RatedMatch.Formula.ZERO_SUM
    count = RatedMatch.objects.exclude(formula=today).update(formula=today)
    verify(rebuild=True)
    return count


class _Audit:
    def __init__(self, rebuild: bool) -> None:
        self.rebuild = rebuild
        self.problems: list[str] = []
        self.skills: dict[str, dict[int, Skill]] = {}
        """Each player's skill by table size, after the result numbered `last_number`."""
        self.last_number = 0

    def check_result_numbers(self) -> None:
        """Find rated results that have no number. A rebuild puts them last, as their place is unknown."""
        unrated = Match.objects.filter(
            Exists(Outcome.objects.filter(match=OuterRef("id"))),
            ~Exists(RatedMatch.objects.filter(match=OuterRef("id"))),
            options__has_key="rated",
        )
        ids = list(unrated.order_by("changed_at", "id").values_list("id", flat=True))
        self.problems += [f"{match}: its result is not in the order of ratings" for match in ids]
        for batch in _batches(ids if self.rebuild else ()):
            with sql.atomic():
                services.lock()
                RatedMatch.objects.bulk_create(
                    [RatedMatch(match_id=id) for id in batch], ignore_conflicts=True
                )

    def replay_new_results(self) -> set[str]:
        """Replay the results that have not been read yet, and return the players in them."""
        players: set[str] = set()
        columns = ("number", "match", "match__snapshot", "formula")
        results = RatedMatch.objects.order_by("number").values_list(*columns)
        while batch := list(results.filter(number__gt=self.last_number)[:BATCH]):
            states = {state.setup.id: state for state in store.readable_states(row[1:3] for row in batch)[0]}
            formulas = {str(match): formula for _, match, _, formula in batch}
            stored: dict[str, list[RatingChange]] = {match: [] for match in formulas}
            for change in RatingChange.objects.filter(match__in=list(stored)):
                stored[str(change.match_id)].append(change)
            for match, formula in formulas.items():
                changes: Collection[RatingChange] = stored[match]
                # A damaged match cannot be replayed, so its stored rating changes are trusted.
                if match in states:
                    changes = self._check_changes(states[match], stored[match], formula)
                for change in changes:
                    self.skills.setdefault(str(change.player_id), {})[change.players] = change.skill
                    players.add(str(change.player_id))
            self.last_number = batch[-1][0]
        return players

    def players_with_wrong_ratings(self, players: Iterable[str]) -> set[str]:
        wrong: set[tuple[str, ...]] = set()
        for batch in _batches(players):
            wrong |= _values(Rating.objects.filter(player__id__in=batch)) ^ _values(
                self._expected_ratings(batch)
            )
        return {player for player, *_ in wrong}

    def check_ratings(self, players: Iterable[str]) -> None:
        wrong = sorted(self.players_with_wrong_ratings(players))
        self.problems += [f"player {player}: a rating differs from their results" for player in wrong]
        for batch in _batches(wrong if self.rebuild else ()):
            Rating.objects.filter(player__id__in=batch).delete()
            services.save(self._expected_ratings(batch))

    def check_buckets(self) -> None:
        if (buckets := _corrected_buckets()) is not None:
            self.problems.append("ladders: the ranks differ from the ratings")
            if self.rebuild:
                Rung.objects.all().delete()
                Rung.objects.bulk_create(buckets)

    def _check_changes(
        self, state: MatchState, stored: list[RatingChange], formula: int
    ) -> Collection[RatingChange]:
        size = state.setup.players
        before = {player: self.skills.get(player, {}).get(size, Skill()) for player in state.people}
        changes = services.changes_of(state, before, formula).values()
        if _values(changes) != _values(stored):
            self.problems.append(f"{state.setup.id}: its rating changes differ from its result")
            if self.rebuild:
                with sql.atomic():
                    services.lock()
                    RatingChange.objects.filter(match_id=state.setup.id).delete()
                    RatingChange.objects.bulk_create(changes)
        return changes

    def _expected_ratings(self, players: list[str]) -> list[Rating]:
        return services.rating_rows(
            {
                (player, size): skill
                for player in players
                for size, skill in self.skills.get(player, {}).items()
            }
        )


def _corrected_buckets() -> list[Rung] | None:
    """Return the rating buckets as they should be, or None if the stored ones are right."""
    listed = Rating.objects.exclude(ladder="").values("players", "ladder", "rating")
    buckets = [Rung(**row) for row in listed.annotate(count=Count("*"))]
    return None if _values(buckets) == _values(Rung.objects.exclude(count=0)) else buckets


def _values(rows: Iterable[Model]) -> set[tuple[str, ...]]:
    """Return each row as a tuple of strings, with the player's id first, so that rows can be compared."""
    return {tuple(str(getattr(row, name)) for name in _columns(row)) for row in rows}


def _columns(row: Any) -> list[str]:
    return sorted(
        (field.attname for field in row._meta.concrete_fields), key=lambda name: name != "player_id"
    )


def _batches(items: Iterable[T]) -> Iterator[list[T]]:
    rest = iter(items)
    while batch := list(islice(rest, BATCH)):
        yield batch
