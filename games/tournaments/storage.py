"""Locks a tournament, reads its state for the engine, and stores it after a change."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import partial
from typing import cast

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.infrastructure import sql
from games.live.hub import hub
from games.models import Tournament, TournamentPairing, TournamentStandings
from games.tournaments.engine.standings import standings
from games.tournaments.engine.state import Entrant, Format, Pairing, TournamentState
from games.tournaments.errors import TournamentNotFound

Stage = TournamentPairing.Stage

LONGEST_WAIT_FOR_ORGANISER = timedelta(days=30)

_SHORT_PAUSE = timedelta(seconds=0.1)


def topic(tournament: object) -> str:
    return f"tournament:{tournament}"


@contextmanager
def locked(tournament_id: object) -> Iterator[Tournament]:
    """Run a transaction in which nobody else can change the tournament."""
    with sql.atomic():
        found = Tournament.objects.select_for_update(no_key=True).filter(id=str(tournament_id)).first()
        if found is None:
            raise TournamentNotFound
        yield found


def state_of(tournament: Tournament) -> TournamentState:
    # Pairings are read with their entries' seeds, because parsing thousands of UUIDs would take most of the
    # time. They are read first, so that even without the lock every seed is among the entries.
    columns = ("first__seed", "second__seed", "round", "table", "decided_by", "winning_side", "wins")
    rows = list(tournament.pairings.values_list(*columns))
    entries = tournament.entries.order_by("seed").values_list("seed", "id", "withdrawn", "back_in_round")
    by_seed = {seed: Entrant(str(entry), withdrawn, back) for seed, entry, withdrawn, back in entries}
    return TournamentState(
        cast(Format, tournament.format),
        tournament.target,
        tournament.rounds or 0,
        tournament.round,
        tuple(by_seed.values()),
        tuple(_pairing(tuple(by_seed[seed].id for seed in row[:2] if seed), *row[2:]) for row in rows),
    )


def pairing_of(row: TournamentPairing) -> Pairing:
    return _pairing(row.entry_ids, row.round, row.table, row.decided_by, row.winning_side, row.wins)


def _pairing(
    entries: tuple[str, ...],
    round: int,
    table: int,
    decided_by: str,
    side: int | None,
    wins: list[int] | None,
) -> Pairing:
    winner = None if side is None else entries[side]
    return Pairing(round, table, entries, bool(decided_by), winner, tuple(wins) if wins else None)


def unclosed_pairings(tournament: Tournament) -> QuerySet[TournamentPairing]:
    return tournament.pairings.filter(round=tournament.round).exclude(stage=Stage.CLOSED)


def publish(tournament: Tournament) -> None:
    """Store a changed tournament with its new standings and version, and wake those who wait for it."""
    rows = standings(state_of(tournament))
    tournament.entry_count = len(rows)
    tournament.version += 1
    save(tournament)
    TournamentStandings(tournament=tournament, rows=rows).save()
    transaction.on_commit(partial(hub.notify, [topic(tournament.id)]))


def save(tournament: Tournament) -> None:
    """Store a tournament with the time of the server's next work on it, and tell nobody."""
    tournament.due_at = _due_at(tournament)
    tournament.save()


def _due_at(tournament: Tournament) -> datetime | None:
    stages = set(unclosed_pairings(tournament).order_by().values_list("stage", flat=True).distinct())
    if Stage.PAIRED in stages or (stages and tournament.over):
        return timezone.now()
    if Stage.OPEN in stages:
        # A deadline that has passed waits for the web processes' heartbeat, and must not be polled flat out.
        return tournament.round_ends_at and max(tournament.round_ends_at, timezone.now() + _SHORT_PAUSE)
    if tournament.waiting_since:
        return tournament.waiting_since + LONGEST_WAIT_FOR_ORGANISER
    return tournament.next_round_at
