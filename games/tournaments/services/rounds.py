"""Starts a tournament, begins and ends its rounds, and ends it.

The caller holds the tournament's lock, and publishes the tournament afterwards.
"""

from collections.abc import Sequence
from datetime import timedelta
from statistics import mean
from typing import cast

from django.db.models import Count
from django.utils import timezone

from games.engine.match import Bot
from games.engine.skill import Skill
from games.integrations import notices
from games.models import Rating, Tournament, TournamentEntry, TournamentMember, TournamentPairing
from games.tournaments.engine.rounds import round_count
from games.tournaments.engine.state import Format, Pairing
from games.tournaments.storage import Stage, unclosed_pairings

MISSING_PARTNER = Bot("medium")


def start(tournament: Tournament) -> None:
    """Close the list of entries and seed it. The first round is then due."""
    entries = list(tournament.entries.order_by("seed").prefetch_related("members"))
    rated = Rating.objects.filter(player__in=tournament.members.values("player"), players=tournament.players)
    ratings: dict[object, float] = dict(rated.values_list("player", "rating"))
    # A computer, and a player who has no rating, count as having the rating with which everyone begins.
    entries.sort(
        key=lambda entry: -mean(ratings.get(each.player_id, Skill().rating) for each in entry.members.all())
    )
    moved = []
    for seed, entry in enumerate(entries, 1):
        if entry.seed != seed:
            entry.seed = seed
            moved.append(entry)
    TournamentEntry.objects.bulk_update(moved, ["seed"], batch_size=100)
    tournament.status = "playing"
    tournament.rounds = tournament.rounds or round_count(cast(Format, tournament.format), len(entries))
    tournament.next_round_at, tournament.waiting_since = timezone.now(), None


def begin_round(tournament: Tournament, pairings: Sequence[Pairing]) -> None:
    """Store the next round, whose matches are made later. If it has no pairings, end the tournament."""
    if not pairings:
        end(tournament)
        return
    _complete_pairs(tournament)
    TournamentPairing.objects.bulk_create(_row(tournament, pairing) for pairing in pairings)
    tournament.round += 1
    tournament.round_in_play, tournament.next_round_at, tournament.waiting_since = True, None, None
    if tournament.round_seconds:
        tournament.round_ends_at = timezone.now() + timedelta(seconds=tournament.round_seconds)


def end_round_if_decided(tournament: Tournament) -> bool:
    """Begin the break, or end the tournament, if the round has all its results. Return whether it has."""
    if not tournament.round_in_play or unclosed_pairings(tournament).exists():
        return False
    tournament.round_in_play, tournament.round_ends_at = False, None
    if tournament.round == tournament.rounds:
        end(tournament)
    elif tournament.break_seconds is None:
        tournament.waiting_since = timezone.now()
        end_if_organiser_is_gone(tournament)
    else:
        tournament.next_round_at = timezone.now() + timedelta(seconds=tournament.break_seconds)
    return True


def end_if_organiser_is_gone(tournament: Tournament) -> None:
    organiser = tournament.organiser
    if tournament.waiting_since and organiser and (organiser.deleted or organiser.blocked):
        end(tournament)


def end(tournament: Tournament, *, cancelled: bool = False) -> None:
    """End the tournament. It counts as cancelled if no round was played."""
    tournament.status = "cancelled" if cancelled or not tournament.round else "finished"
    tournament.ended_at, tournament.round_in_play = timezone.now(), False
    tournament.next_round_at = tournament.waiting_since = tournament.round_ends_at = None
    if tournament.app_id:
        played = tournament.pairings.filter(match__isnull=False).order_by("-round", "-match__changed_at")
        if last_match := played.values_list("match_id", flat=True).first():
            notices.tournament_ended(str(tournament.app_id), str(last_match))


def _complete_pairs(tournament: Tournament) -> None:
    if tournament.team_size == 2:
        alone = tournament.entries.annotate(size=Count("members")).filter(size=1)
        TournamentMember.objects.bulk_create(
            TournamentMember(
                tournament=tournament, entry=entry, level=MISSING_PARTNER.level, style=MISSING_PARTNER.style
            )
            for entry in alone
        )


def _row(tournament: Tournament, pairing: Pairing) -> TournamentPairing:
    first, *others = pairing.entries
    row = TournamentPairing(
        tournament=tournament,
        round=pairing.round,
        table=pairing.table,
        first_id=first,
        second_id=others[0] if others else None,
    )
    if pairing.decided:
        row.stage, row.decided_by = Stage.CLOSED, "forfeit" if others else "bye"
        row.winning_side = pairing.entries.index(pairing.winner) if pairing.winner else None
    return row
