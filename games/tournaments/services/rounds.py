"""Starts a tournament, begins and ends its rounds, and ends it.

The caller holds the tournament's lock, and publishes the tournament afterwards.
"""

from collections import defaultdict
from collections.abc import Sequence
from datetime import timedelta
from statistics import fmean
from typing import cast
from uuid import UUID

from django.db.models import Count
from django.utils import timezone

from games.engine.match import Bot
from games.engine.skill import Skill
from games.infrastructure import sql
from games.integrations import notices
from games.models import Rating, Tournament, TournamentMember, TournamentPairing
from games.tournaments.engine.rounds import round_count
from games.tournaments.engine.state import Format, Pairing
from games.tournaments.storage import Stage, unclosed_pairings

MISSING_PARTNER = Bot("medium")


def start(tournament: Tournament) -> None:
    """Close the list of entries and seed it. The first round is then due."""
    _seed_by_rating(tournament)
    tournament.status = "playing"
    tournament.rounds = tournament.rounds or round_count(
        cast(Format, tournament.format), tournament.entry_count
    )
    tournament.next_round_at, tournament.waiting_since = timezone.now(), None


def _seed_by_rating(tournament: Tournament) -> None:
    rated = Rating.objects.filter(player__in=tournament.members.values("player"), players=tournament.players)
    rating_of: dict[object, float] = dict(rated.values_list("player", "rating"))
    ratings: dict[tuple[int, UUID], list[float]] = defaultdict(list)
    # A computer, and a player who has no rating, count as having the rating with which everyone begins.
    unrated = Skill().rating
    for seed, entry, player in tournament.members.values_list("entry__seed", "entry", "player"):
        ratings[seed, entry].append(rating_of.get(player, unrated))
    in_order = sorted(ratings, key=lambda each: (-fmean(ratings[each]), each))
    for seed, (old_seed, entry) in enumerate(in_order, 1):
        if seed != old_seed:
            # The ORM takes far longer over 512 rows, and on SQLite every other table waits meanwhile.
            sql.change(
                "UPDATE games_tournamententry SET seed = %s WHERE id = %s", [seed, sql.key(str(entry))]
            )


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
