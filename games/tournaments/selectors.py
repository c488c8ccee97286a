"""Finds tournaments, says who may see them, and reads their pages."""

from datetime import timedelta
from typing import cast

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.engine.match import MatchState
from games.models import (
    TableChange,
    Tournament,
    TournamentEntry,
    TournamentMember,
    TournamentPairing,
    TournamentStandings,
)
from games.storage.paging import Cursor, newest_first
from games.storage.readers import Reader
from games.tournaments.engine.rounds import takes_late_entries
from games.tournaments.engine.standings import Standing
from games.tournaments.engine.state import Format
from games.tournaments.errors import NotOrganiser, TournamentNotFound, UnknownTournamentCode

OVERDUE_AFTER = timedelta(minutes=1)


def _with_organisers() -> QuerySet[Tournament]:
    return Tournament.objects.select_related("organiser", "app")


def find(tournament_id: str) -> Tournament | None:
    return _with_organisers().filter(id=tournament_id).first()


def visible(tournament_id: str, reader: Reader) -> Tournament:
    """Return a tournament that is public, or that the reader runs or has entered."""
    found = find(tournament_id)
    if found is None or not may_see(found, reader):
        raise TournamentNotFound
    return found


def organised(tournament_id: str, reader: Reader) -> Tournament:
    """Return a tournament that the reader runs."""
    found = visible(tournament_id, reader)
    if not is_organiser(found, reader):
        raise NotOrganiser
    return found


def may_see(tournament: Tournament, reader: Reader) -> bool:
    """Say whether the reader may see a tournament. An app sees those that its players have entered."""
    if tournament.visibility == "public":
        return True
    if not reader.covers(tournament.id):
        return False
    if is_organiser(tournament, reader):
        return True
    if reader.app:
        return tournament.members.filter(player__app__id=reader.app).exists()
    return reader.player is not None and tournament.members.filter(player__id=reader.player).exists()


def may_see_by_id(tournament_id: str, reader: Reader) -> bool:
    found = find(tournament_id)
    return found is not None and may_see(found, reader)


def code_to_invite_with(tournament_id: str, reader: Reader) -> str | None:
    found = find(tournament_id)
    return found.code if found and is_organiser(found, reader) and accepts_entries(found) else None


def may_watch_match(state: MatchState, reader: Reader) -> bool:
    """Let whoever may see a tournament watch all its matches.

    If the reader has a ticket, the caller has already checked that it is for this match or its tournament.
    What is left to check is that the ticket's issuer may see the tournament.
    """
    tournament = state.setup.tournament
    return tournament is not None and may_see_by_id(tournament.id, Reader(reader.player, reader.app))


def by_code(code: str) -> Tournament:
    found = _with_organisers().filter(code=code).first()
    if found is None:
        raise UnknownTournamentCode
    return found


def is_organiser(tournament: Tournament, reader: Reader) -> bool:
    if tournament.app_id:
        return reader.app == str(tournament.app_id)
    return reader.player == str(tournament.organiser_id)


def organised_by(reader: Reader) -> Q:
    return Q(app=reader.app) if reader.app else Q(organiser=reader.player)


def accepts_entries(tournament: Tournament) -> bool:
    if tournament.status != "playing":
        return tournament.status == "open"
    return takes_late_entries(cast(Format, tournament.format), tournament.rounds or 0, tournament.round)


def entry_of(tournament: Tournament, player: str) -> TournamentEntry | None:
    member = tournament.members.filter(player__id=player).select_related("entry").first()
    return member.entry if member else None


def tournaments(
    own: Reader | None, status: str | None, player: str | None, cursor: Cursor | None, limit: int
) -> list[Tournament]:
    """List the public tournaments, or those that `own` runs or has entered."""
    found = _with_organisers()
    if own is None:
        # A banned organiser's words are not advertised.
        found = found.filter(visibility="public").exclude(organiser__blocked=True)
    elif own.player:
        found = found.filter(organised_by(own) | _entered_by(own.player))
    else:
        found = found.filter(organised_by(own))
    if status:
        found = found.filter(status=status)
    if player:
        found = found.filter(_entered_by(player))
    return list(newest_first(found, cursor)[:limit])


def overdue() -> QuerySet[Tournament]:
    """Find the tournaments whose work the server should have done some time ago."""
    limit = timezone.now() - OVERDUE_AFTER
    unrecorded = TableChange.objects.filter(due_at__lt=limit).values("tournament_id")
    return Tournament.objects.filter(Q(due_at__lt=limit) | Q(id__in=unrecorded))


def _entered_by(player: str) -> Q:
    return Q(id__in=TournamentMember.objects.filter(player__id=player).values("tournament"))


def entries(tournament: Tournament, after_seed: int | None, limit: int) -> list[TournamentEntry]:
    return list(tournament.entries.filter(seed__gt=after_seed or 0).order_by("seed")[:limit])


def standings(tournament: Tournament) -> list[Standing]:
    rows = TournamentStandings.objects.filter(tournament=tournament).values_list("rows", flat=True).first()
    return [Standing(*row) for row in rows or ()]


def pairings(
    tournament: Tournament, round: int | None, entry: str | None, after: tuple[int, int] | None, limit: int
) -> list[TournamentPairing]:
    """List pairings by round and table. `after` is the round and the table at which the page before ended."""
    found = tournament.pairings.all()
    if round:
        found = found.filter(round=round)
    if entry:
        found = found.filter(Q(first=entry) | Q(second=entry))
    if after:
        found = found.filter(Q(round__gt=after[0]) | Q(round=after[0], table__gt=after[1]))
    return list(found[:limit])
