"""What an organiser does, apart from adding and removing entries: making, starting, ruling and cancelling."""

import hashlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

import msgspec
from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from games.errors import IdempotencyConflict, LimitReached
from games.infrastructure import locks, sql
from games.limits import rates
from games.matches.services import player_locks
from games.models import CODE_LENGTH, Tournament, TournamentPairing
from games.models.tournaments import UNFINISHED
from games.storage import codes
from games.storage.readers import Reader
from games.tournaments import errors, selectors, storage
from games.tournaments.engine.rounds import next_round
from games.tournaments.services import director, rounds, tables

RULINGS_END_AFTER = timedelta(days=1)
# A caller's clock may be a little behind ours.
START_TOLERANCE = timedelta(minutes=1)
LATEST_START = timedelta(days=366)


def create(organiser: Reader, chosen: Mapping[str, Any], key: str | None) -> Tournament:
    """Make a tournament with the `chosen` settings. `key` is the Idempotency-Key."""
    digest = hashlib.sha256(msgspec.json.encode(chosen, order="sorted")).hexdigest()
    own = Tournament.objects.filter(selectors.organised_by(organiser))
    with sql.atomic():
        if organiser.player:
            player_locks.lock_for_seating(organiser.player)
        else:
            locks.lock_app_request(organiser.app, "tournaments")
        if key and (earlier := own.filter(idempotency_key=key).first()):
            if earlier.request_digest != digest:
                raise IdempotencyConflict
            return earlier
        now, starts_at = timezone.now(), chosen["starts_at"]
        if starts_at and not now - START_TOLERANCE <= starts_at <= now + LATEST_START:
            raise errors.StartOutOfRange
        _check_limits(organiser, own)
        tournament = Tournament(
            **chosen,
            code=_unused_code(),
            organiser_id=organiser.player,
            app_id=organiser.app,
            idempotency_key=key or "",
            request_digest=digest,
            next_round_at=starts_at,
            waiting_since=None if starts_at else now,
        )
        storage.publish(tournament)
        return tournament


def _check_limits(organiser: Reader, own: QuerySet[Tournament]) -> None:
    most = settings.MAX_APP_TOURNAMENTS if organiser.app else settings.MAX_OPEN_TOURNAMENTS
    if settings.RATE_LIMITS and own.filter(status__in=UNFINISHED).count() >= most:
        raise LimitReached("app_tournaments" if organiser.app else "open_tournaments", 60)
    rate = "app_new_tournaments" if organiser.app else "new_tournaments"
    rates.spend(rate, str(organiser.app or organiser.player), behind_lock=True)


def _unused_code() -> str:
    while True:
        code = codes.new_code(CODE_LENGTH)
        if not Tournament.objects.filter(code=code).exists():
            return code


@contextmanager
def locked_for(organiser: Reader, tournament_id: str) -> Iterator[Tournament]:
    """Check that the caller runs the tournament, lock it, and publish it when the block has changed it."""
    selectors.organised(tournament_id, organiser)
    with changing(tournament_id) as tournament:
        yield tournament


@contextmanager
def changing(tournament_id: object) -> Iterator[Tournament]:
    """Lock a tournament for a change, and then publish it. The block sees the latest results."""
    with storage.locked(tournament_id) as tournament:
        tables.record_changes(tournament)
        rounds.end_round_if_decided(tournament)
        yield tournament
        rounds.end_round_if_decided(tournament)
        storage.publish(tournament)


def start(organiser: Reader, tournament_id: str) -> Tournament:
    """Start the tournament or its next round. A large round is left for the director to pair."""
    with locked_for(organiser, tournament_id) as tournament:
        if tournament.over:
            raise errors.TournamentOver
        if tournament.round_in_play:
            raise errors.RoundInPlay
        if tournament.status == "open":
            if tournament.entry_count < 2:
                raise errors.TooFewEntries
            rounds.start(tournament)
        tournament.next_round_at, tournament.waiting_since = timezone.now(), None
        if tournament.entry_count <= director.MOST_PAIRED_IN_PROCESS:
            rounds.begin_round(tournament, next_round(storage.state_of(tournament)))
            director.open_tables(tournament)
    return tournament


def rule(
    organiser: Reader, tournament_id: str, pairing_id: str, winner: str | None, note: str
) -> TournamentPairing:
    """Give a pairing to the entry `winner`, or to neither."""
    with locked_for(organiser, tournament_id) as tournament:
        pairing = tournament.pairings.filter(id=pairing_id).first()
        if pairing is None:
            raise errors.PairingNotFound
        entries = pairing.entry_ids
        if len(entries) == 1:
            raise errors.ByeNotRuled
        if winner and winner not in entries:
            raise errors.NotInPairing
        if tournament.ended_at and timezone.now() >= tournament.ended_at + RULINGS_END_AFTER:
            raise errors.RulingTooLate
        if tournament.format == "knockout" and pairing.round < tournament.round:
            raise errors.NextRoundPaired
        own = organiser.player and selectors.entry_of(tournament, organiser.player)
        if own and str(own.id) in entries and winner in (None, str(own.id)):
            raise errors.OwnPairing
        tables.rule(pairing, entries.index(winner) if winner else None, note)
    return pairing


def cancel(organiser: Reader, tournament_id: str) -> Tournament:
    found = selectors.organised(tournament_id, organiser)
    if found.status == "cancelled":
        return found
    with changing(tournament_id) as tournament:
        if tournament.status == "finished":
            raise errors.TournamentOver
        _cancel(tournament)
    return tournament


def rename_as_operator(tournament_id: object, name: str) -> None:
    with changing(tournament_id) as tournament:
        tournament.name = name


def cancel_as_operator(tournament_id: object) -> bool:
    """Cancel a tournament, and return whether it was still unfinished."""
    with changing(tournament_id) as tournament:
        return _cancel(tournament)


def _cancel(tournament: Tournament) -> bool:
    if tournament.over:
        return False
    tables.cancel_some(tournament)
    rounds.end(tournament, cancelled=True)
    return True
