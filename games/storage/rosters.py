"""Loading rosters: the names and other facts about the players at a table, which its log does not hold."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any

from games.engine.events import Entry
from games.engine.match import MatchState
from games.infrastructure import sql
from games.storage.match_update import Roster

Loader = Callable[[Roster, Sequence[MatchState]], Roster]

_flags: dict[str, str] = {}
_loaders: list[Loader] = []


def register_flag(name: str, condition: str) -> None:
    """Have `Roster.flagged[name]` hold the players for whom an SQL condition is true.

    The condition calls the player's row `p`. It is read with the match, so it costs a move no extra query.
    """
    _flags[name] = condition
    columns.cache_clear()


def register_loader(loader: Loader) -> None:
    """Let a feature add to every roster. The loader must make no query if it has nothing to add."""
    _loaders.append(loader)


@cache
def columns() -> str:
    """Return the SQL for the columns that `from_rows` reads, from a player's row called `p`."""
    return ", ".join(
        ["p.id, p.name, p.blocked OR p.deleted, p.kind, p.app_id, p.external_id, p.avatar", *_flags.values()]
    )


def roster(states: Sequence[MatchState], log: Iterable[Entry] = (), known: Roster | None = None) -> Roster:
    """Return the roster of everyone in these states and events. `known` is reused if it has them all."""
    loaded = _load_players(states, log, known)
    for loader in _loaders:
        loaded = loader(loaded, states)
    return loaded


def _load_players(states: Sequence[MatchState], log: Iterable[Entry], known: Roster | None) -> Roster:
    ids = {player for state in states for player in (*state.people, *state.invited)}
    ids.update(player for entry in log if (player := getattr(entry.event, "player", None)))
    known = known or Roster({})
    if ids <= known.names.keys() | known.barred:
        return known
    marks = ", ".join(["%s"] * len(ids))
    return from_rows(
        sql.select(f"SELECT {columns()} FROM games_player p WHERE id IN ({marks})", [*map(sql.key, ids)])
    )


def from_rows(rows: Iterable[Any]) -> Roster:
    """Build a roster from rows that hold `columns()`."""
    names, barred, programs, apps, external_ids, avatars = {}, set(), set(), {}, {}, {}
    flagged: dict[str, set[str]] = {}
    for stored, name, is_barred, kind, app, external_id, avatar, *flags in rows:
        player = sql.identifier(stored)
        if is_barred:
            barred.add(player)
        elif name:
            names[player] = name
        if kind == "bot":
            programs.add(player)
        if app:
            apps[player] = sql.identifier(app)
        if external_id:
            external_ids[player] = external_id
        if avatar:
            avatars[player] = avatar
        for flag, is_set in zip(_flags, flags, strict=True):
            if is_set:
                flagged.setdefault(flag, set()).add(player)
    return Roster(
        names,
        frozenset(barred),
        frozenset(programs),
        apps,
        flagged,
        external_ids=external_ids,
        avatars=avatars,
    )
