"""Opens and ends a round's matches, and copies their results into the pairings.

The caller holds the tournament's lock, and publishes the tournament afterwards. A transaction handles only a
few matches, so that on SQLite the moves at other tables get their turn in between.
"""

from collections.abc import Callable, Collection
from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import NamedTuple, cast

from django.db.models import F
from django.utils import timezone

from games.engine.match import MatchState, TournamentRound, Visibility
from games.engine.outcomes import missed_check_in, side_outcome
from games.engine.refusals import MatchIsOver
from games.errors import MatchDamaged
from games.matches.services import organising
from games.matches.services.writing import new_setup
from games.models import Match, TableChange, Tournament, TournamentEntry, TournamentPairing
from games.storage import store
from games.storage.match_update import MatchUpdate
from games.tournaments.storage import Stage, unclosed_pairings

TABLES_AT_ONCE = 4
CHANGES_AT_ONCE = 200
MISSES_BEFORE_WITHDRAWAL = 2
# A new score waits this long, so that several tables' scores reach the spectators as one change.
SCORE_DELAY = timedelta(seconds=1)


class Result(NamedTuple):
    """What a match says about its pairing. The fields are those of `TournamentPairing`."""

    wins: list[int] | None
    winning_side: int | None = None
    decided_by: str = ""


def result_of(state: MatchState) -> Result:
    wins = list(state.wins) if state.game else None
    if not state.over or state.end_reason == "organiser":
        return Result(wins)
    side = next((side for side in (0, 1) if side_outcome(state, side) == "won"), None)
    was_played = state.end_reason == "won" and side == state.winner
    return Result(wins, side, "play" if was_played else "forfeit")


def prepare_change(before: MatchState, update: MatchUpdate) -> Callable[[], object] | None:
    """Return a function that tells a match's tournament of a new score or status, if there is one."""
    state = update.state
    if state.setup.tournament is None or (before.status, before.wins) == (state.status, state.wins):
        return None
    due_at = timezone.now() + (timedelta() if state.over else SCORE_DELAY)
    return TableChange(tournament_id=state.setup.tournament.id, match_id=state.setup.id, due_at=due_at).save


def record_changes(tournament: Tournament) -> bool:
    """Record what has happened at the tables, and return whether anything has."""
    waiting = TableChange.objects.filter(tournament_id=tournament.id).order_by("id")
    changes = dict(waiting.values_list("id", "match_id")[:CHANGES_AT_ONCE])
    if not changes:
        return False
    pairings = {
        str(each.match_id): each for each in unclosed_pairings(tournament).filter(match__in=changes.values())
    }
    states, damaged = store.readable_states(
        Match.objects.filter(id__in=pairings).values_list("id", "snapshot")
    )
    for state in states:
        _record(pairings[state.setup.id], state)
    for match_id in damaged:
        _close_damaged(pairings[match_id])
    TableChange.objects.filter(id__in=changes).delete()
    return True


def open_some(tournament: Tournament) -> bool:
    """Make the next few matches of the round. Return True if that made the last of them."""
    waiting = unclosed_pairings(tournament).filter(stage=Stage.PAIRED).select_related("first", "second")
    batch = list(waiting[: TABLES_AT_ONCE + 1])
    for pairing in batch[:TABLES_AT_ONCE]:
        _open(tournament, pairing)
    return 0 < len(batch) <= TABLES_AT_ONCE


def play_out_some(tournament: Tournament) -> None:
    """Hand the next few matches to the computer, because the round's time is up."""
    for pairing in _next_few(tournament, [Stage.OPEN]):
        pairing.stage = Stage.OVERTIME
        _change_match(pairing, organising.play_out)


def cancel_some(tournament: Tournament) -> bool:
    """End the next few matches of a cancelled tournament, and return whether there were any."""
    unclosed_pairings(tournament).filter(stage=Stage.PAIRED).update(stage=Stage.CLOSED)
    batch = _next_few(tournament, [Stage.OPEN, Stage.OVERTIME])
    for pairing in batch:
        _change_match(pairing, partial(organising.end, winner=None))
    return bool(batch)


def forfeit_check_in(tournament: Tournament, entry: TournamentEntry) -> None:
    """Give the entry's match to its opponent, if it is still in check-in."""
    mine = unclosed_pairings(tournament).filter(stage=Stage.OPEN)
    if pairing := (mine.filter(first=entry) | mine.filter(second=entry)).first():
        side = pairing.entry_ids.index(str(entry.id))
        _change_match(pairing, partial(organising.forfeit, side=side, only_in_check_in=True))


def rule(pairing: TournamentPairing, side: int | None, note: str) -> None:
    """Give the pairing to a side, or to neither, and end its match if that is still open."""
    if pairing.stage in (Stage.OPEN, Stage.OVERTIME):
        _change_match(pairing, partial(organising.end, winner=side, note=note))
    pairing.note = note
    _close(pairing, side, "organiser")


def _next_few(tournament: Tournament, stages: Collection[str]) -> list[TournamentPairing]:
    # Matches must be locked in order of id.
    return list(unclosed_pairings(tournament).filter(stage__in=stages).order_by("match_id")[:TABLES_AT_ONCE])


def _open(tournament: Tournament, pairing: TournamentPairing) -> None:
    entries = [entry for entry in (pairing.first, pairing.second) if entry]
    active = [side for side, entry in enumerate(entries) if not entry.withdrawn]
    if len(active) < 2:
        _close(pairing, active[0] if active else None, "forfeit")
        return
    setup = new_setup(
        tournament.players,
        tournament.target,
        cast(Visibility, tournament.visibility),
        tournament.turn_seconds,
        rules=tournament.match_rules,
        absence="forfeit",
        check_in_seconds=tournament.check_in_seconds,
        tournament=TournamentRound(str(tournament.id), tournament.name, pairing.round),
        app=str(tournament.app_id) if tournament.app_id else None,
    )
    # Partners sit opposite each other, so the two entries take the seats in turn.
    members = zip(*(entry.members.all() for entry in entries), strict=True)
    update = organising.open_match_for(setup, [member.occupant for facing in members for member in facing])
    pairing.match_id, pairing.stage = setup.id, Stage.OPEN
    _record(pairing, update.state)


def _change_match(pairing: TournamentPairing, change: Callable[[str], object]) -> None:
    """Change a pairing's match, and record how it stands. If it has just ended, that result holds."""
    match_id = str(pairing.match_id)
    try:
        with suppress(MatchIsOver):
            change(match_id)
        _record(pairing, store.load(match_id).state)
    except MatchDamaged:
        _close_damaged(pairing)


def _record(pairing: TournamentPairing, state: MatchState) -> None:
    result = result_of(state)
    pairing.wins = result.wins
    if not state.over:
        pairing.save()
        return
    _close(pairing, result.winning_side, result.decided_by)
    if result.decided_by:
        missed = [pairing.entry_ids[side] for side in missed_check_in(state)]
        entries = TournamentEntry.objects.filter(id__in=pairing.entry_ids)
        entries.exclude(id__in=missed).update(missed_check_ins=0)
        if missed:
            entries.filter(id__in=missed).update(missed_check_ins=F("missed_check_ins") + 1)
            entries.filter(missed_check_ins__gte=MISSES_BEFORE_WITHDRAWAL).update(withdrawn=True)


def _close_damaged(pairing: TournamentPairing) -> None:
    """Let the tournament go on without a match that cannot be read. The organiser can still rule on it."""
    _close(pairing, None, "forfeit")


def _close(pairing: TournamentPairing, side: int | None, decided_by: str) -> None:
    pairing.stage, pairing.winning_side, pairing.decided_by = Stage.CLOSED, side, decided_by
    pairing.save()
