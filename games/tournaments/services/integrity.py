"""Checks a tournament's pairings against its matches, and its standings against its pairings."""

from contextlib import suppress

from games.models import Match, TableChange, Tournament, TournamentStandings
from games.storage import store
from games.tournaments import storage
from games.tournaments.engine.standings import standings
from games.tournaments.errors import TournamentNotFound
from games.tournaments.services import tables
from games.tournaments.storage import Stage


def verify(*, rebuild: bool) -> list[str]:
    """Return a sentence for each fault in any tournament. With `rebuild`, repair the faults too."""
    problems = []
    for tournament_id in list(Tournament.objects.order_by("created_at").values_list("id", flat=True)):
        # Reading every match takes long, so the first check holds no lock. A change made during it can look
        # like a fault, so any fault is checked again under the lock.
        tournament = Tournament.objects.filter(id=tournament_id).first()
        if tournament and _faults(tournament, rebuild=False):
            with suppress(TournamentNotFound), storage.locked(tournament_id) as tournament:
                found = _faults(tournament, rebuild)
                if found and rebuild:
                    storage.publish(tournament)
                problems += [f"Tournament {tournament_id}: {fault}" for fault in found]
    return problems


def _faults(tournament: Tournament, rebuild: bool) -> list[str]:
    faults = _wrong_results(tournament, rebuild)
    stored = TournamentStandings.objects.filter(tournament=tournament).values_list("rows", flat=True).first()
    if stored != [list(row) for row in standings(storage.state_of(tournament))]:
        faults.append("the standings differ from the results")
    return faults


def _wrong_results(tournament: Tournament, rebuild: bool) -> list[str]:
    pairings = {str(each.match_id): each for each in tournament.pairings.filter(match__isnull=False)}
    # Damaged matches are left out, because the check of matches reports them.
    matches = Match.objects.filter(pairing__tournament=tournament).values_list("id", "snapshot")
    states, _ = store.readable_states(matches)
    # These are read after the matches, so a match that has changed since its pairing did is among them.
    changes = TableChange.objects.filter(tournament_id=tournament.id)
    unrecorded = {str(match_id) for match_id in changes.values_list("match_id", flat=True)}
    faults = []
    for state in states:
        pairing = pairings.get(state.setup.id)
        if pairing is None or state.setup.id in unrecorded:
            continue
        right = tables.result_of(state)
        if pairing.decided_by == "organiser":
            right = tables.Result(right.wins, pairing.winning_side, pairing.decided_by)
        stored = (pairing.wins, pairing.winning_side, pairing.decided_by)
        if stored != right or (pairing.stage == Stage.CLOSED) != state.over:
            faults.append(f"the result of {pairing} differs from its match")
            if rebuild:
                pairing.wins, pairing.winning_side, pairing.decided_by = right
                pairing.stage = Stage.CLOSED if state.over else Stage.OPEN
                pairing.save()
                # This has the tournament look at its round again, which may now be over.
                changes.create(tournament_id=tournament.id, match_id=state.setup.id, due_at=state.since)
    return faults
