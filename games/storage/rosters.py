"""What is known of the players at a table."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from games.engine.events import Entry
from games.engine.match import MatchState
from games.infrastructure import sql
from games.models import RatingChange
from games.storage.match_update import Roster

COLUMNS = (
    "p.id, p.name, p.blocked OR p.deleted, p.kind, p.app_id,"
    " EXISTS (SELECT 1 FROM games_pushsubscription WHERE player_id = p.id)"
)
# On PostgreSQL only. It changes whenever a roster would.
AS_TEXT = f"ROW({COLUMNS})::text"


def roster(states: Sequence[MatchState], log: Iterable[Entry] = (), known: Roster | None = None) -> Roster:
    """Everyone in these states and events. No query is made for what `known` has."""
    return _with_rating_changes(_people(states, log, known), states)


def _with_rating_changes(people: Roster, states: Sequence[MatchState]) -> Roster:
    rated = {state.setup.id for state in states if state.setup.rated and state.over}
    if rated <= people.rating_changes.keys():
        return people
    changes: dict[str, dict[str, int]] = {}
    rows = RatingChange.objects.filter(match__id__in=rated).values_list("match", "player", "change")
    for match, player, change in rows:
        changes.setdefault(str(match), {})[str(player)] = change
    return replace(people, rating_changes=changes)


def _people(states: Sequence[MatchState], log: Iterable[Entry], known: Roster | None) -> Roster:
    ids = {player for state in states for player in (*state.people, *state.invited)}
    ids.update(player for entry in log if (player := getattr(entry.event, "player", None)))
    known = known or Roster({})
    if ids <= known.names.keys() | known.barred:
        return known
    marks = ", ".join(["%s"] * len(ids))
    return from_rows(
        sql.select(f"SELECT {COLUMNS} FROM games_player p WHERE id IN ({marks})", [*map(sql.key, ids)])
    )


def from_rows(rows: Iterable[Any]) -> Roster:
    """Each row has COLUMNS."""
    names, barred, programs, apps, subscribers = {}, set(), set(), {}, set()
    for stored, name, is_barred, kind, app, is_subscribed in rows:
        player = sql.identifier(stored)
        if is_barred:
            barred.add(player)
        elif name:
            names[player] = name
        if kind == "bot":
            programs.add(player)
        if app:
            apps[player] = sql.identifier(app)
        if is_subscribed:
            subscribers.add(player)
    return Roster(names, frozenset(barred), frozenset(programs), apps, frozenset(subscribers))
