"""Does the work on tournaments that is due: recording results, pairing rounds and opening their tables.

It runs on a thread beside the sweeper. Each step is one transaction that also says what is due next, so any
number of processes may do this at once, and any of them may die at any moment.
"""

import logging
import threading
import time
from contextlib import suppress
from datetime import datetime, timedelta

from django.db import Error as DatabaseError
from django.utils import timezone

from games.infrastructure import sql
from games.infrastructure.threads import drop_dead_connection
from games.matches.services import uptime
from games.models import TableChange, Tournament
from games.tournaments import storage
from games.tournaments.engine import matching
from games.tournaments.engine.rounds import next_round
from games.tournaments.engine.state import TournamentState
from games.tournaments.errors import TournamentNotFound
from games.tournaments.services import rounds, tables

log = logging.getLogger(__name__)

IDLE_SECONDS = 0.25
# While there is work, the thread still pauses between steps, so that waiting moves get the database.
BUSY_SECONDS = 0.01
REST_AFTER_FAILURE_SECONDS = 5
# Pairing this many entries takes a few milliseconds. More are paired in another process.
MOST_PAIRED_IN_PROCESS = 64
LEAST_TIME_AFTER_DOWNTIME = timedelta(minutes=10)

_DUE = """
SELECT id FROM games_tournament WHERE due_at <= %s
UNION SELECT tournament_id FROM games_tablechange WHERE due_at <= %s
"""


def run(stop: threading.Event) -> None:
    resting_until: dict[str, float] = {}
    due: list[str] = []
    while not stop.wait(BUSY_SECONDS if due else IDLE_SECONDS):
        resting_until = {each: until for each, until in resting_until.items() if until > time.monotonic()}
        due = []
        # The sweeper already logs that the database cannot be read.
        with suppress(DatabaseError):
            drop_dead_connection()
            due = [each for each in due_tournaments() if each not in resting_until]
        for tournament_id in due:
            if not _try_to_advance(tournament_id):
                resting_until[tournament_id] = time.monotonic() + REST_AFTER_FAILURE_SECONDS


def _try_to_advance(tournament_id: str) -> bool:
    try:
        advance(tournament_id)
    except DatabaseError as error:
        log.warning("Tournament %s cannot go on until the database answers: %s", tournament_id, error)
    except Exception:
        log.exception("Tournament %s cannot go on", tournament_id)
    else:
        return True
    return False


def due_tournaments() -> list[str]:
    return [sql.identifier(row[0]) for row in sql.select(_DUE, [timezone.now()] * 2)]


def advance(tournament_id: str) -> None:
    """Do the next step of a tournament's due work."""
    try:
        with storage.locked(tournament_id) as tournament:
            if _do_due_work(tournament):
                storage.publish(tournament)
            else:
                storage.save(tournament)
            state = storage.state_of(tournament) if _has_come(tournament.next_round_at) else None
        if state:
            _pair_round(tournament_id, state)
    except TournamentNotFound:
        # No foreign key deletes these rows with their tournament, and they would be due for ever.
        with sql.atomic():
            TableChange.objects.filter(tournament_id=tournament_id).delete()


def _pair_round(tournament_id: str, state: TournamentState) -> None:
    """Pair the next round, and store it unless the tournament has changed meanwhile.

    Pairing can take seconds, so it is done before the lock is taken.
    """
    is_small = len(state.entrants) <= MOST_PAIRED_IN_PROCESS
    pairings = next_round(state, matching.solve if is_small else matching.solve_in_another_process)
    with storage.locked(tournament_id) as tournament:
        if _has_come(tournament.next_round_at) and storage.state_of(tournament) == state:
            rounds.begin_round(tournament, pairings)
            open_tables(tournament)
            storage.publish(tournament)


def open_tables(tournament: Tournament) -> None:
    """Open the first tables of a round that has just been stored."""
    tables.open_some(tournament)
    rounds.end_round_if_decided(tournament)


def _do_due_work(tournament: Tournament) -> bool:
    """Do all that is due except pairing, and return whether spectators should hear of it."""
    changed = tables.record_changes(tournament)
    if tournament.over:
        return tables.cancel_some(tournament) or changed
    if tournament.round_in_play:
        changed |= tables.open_some(tournament)
        changed |= _enforce_round_clock(tournament)
        return rounds.end_round_if_decided(tournament) or changed
    if tournament.waiting_since and _has_come(tournament.waiting_since + storage.LONGEST_WAIT_FOR_ORGANISER):
        rounds.end(tournament)
        return True
    if tournament.status == "open" and _has_come(tournament.next_round_at):
        if tournament.entry_count < 2:
            rounds.end(tournament)
        else:
            rounds.start(tournament)
        return True
    return changed


def _enforce_round_clock(tournament: Tournament) -> bool:
    """Have the computer finish the round if its time is up. Return True if the deadline was moved instead.

    After downtime the players have time to check in again, so that it forfeits nobody.
    """
    if not (tournament.round_seconds and tournament.round_ends_at and _has_come(tournament.round_ends_at)):
        return False
    heartbeat = uptime.last_heartbeat()
    if heartbeat is None or heartbeat.beat_at < tournament.round_ends_at:
        return False
    time_to_return = max(LEAST_TIME_AFTER_DOWNTIME, timedelta(seconds=tournament.check_in_seconds))
    earliest = heartbeat.back_at + min(time_to_return, timedelta(seconds=tournament.round_seconds))
    if earliest > tournament.round_ends_at:
        tournament.round_ends_at = earliest
        return True
    tables.play_out_some(tournament)
    return False


def _has_come(moment: datetime | None) -> bool:
    return moment is not None and moment <= timezone.now()
