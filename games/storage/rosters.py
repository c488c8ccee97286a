"""What is known of the players at a table."""

from collections.abc import Iterable
from typing import Any

from games.engine.events import Entry
from games.engine.match import MatchState
from games.storage import sql
from games.storage.excerpt import Roster

COLUMNS = (
    "p.id, p.name, p.blocked OR p.deleted, p.kind, p.app_id,"
    " EXISTS (SELECT 1 FROM games_pushsubscription WHERE player_id = p.id)"
)


def roster(states: Iterable[MatchState], log: Iterable[Entry] = (), known: Roster | None = None) -> Roster:
    """Everyone in these states and events. No query is made if `known` has them all."""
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
