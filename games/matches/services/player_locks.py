"""A player as someone who sits at tables: holding them while they are seated, and unseating them."""

from django.conf import settings

from games.engine.commands import Decline, Leave
from games.errors import LimitReached, MatchDamaged, PlayerGone
from games.matches.services.writing import execute
from games.models import Invitation, Player, Seat
from games.storage import store


def lock_for_seating(player: str) -> None:
    """Hold the player's row until the commit, so that they are seated once and not while being deleted.

    Locks are taken in this order: player, quick-match queue, match, ratings.
    """
    if not Player.objects.filter(id=player, deleted=False, blocked=False).update(has_played=True):
        raise PlayerGone


def lock_all(ids: list[str]) -> None:
    """In order of id, so that two callers cannot each hold what the other waits for."""
    list(Player.objects.filter(id__in=ids).order_by("id").select_for_update(no_key=True).values_list("id"))


def check_open_matches(player: str) -> None:
    """Call after seating the player, in the same transaction."""
    seats = Seat.objects.filter(player_id=player, open=True)
    if settings.RATE_LIMITS and seats.count() > settings.MAX_OPEN_MATCHES:
        raise LimitReached("open_matches", 60)


def leave_everything(player: str) -> None:
    seats = Seat.objects.filter(player_id=player, open=True).values_list("match_id", flat=True)
    invitations = Invitation.objects.filter(player_id=player).values_list("match_id", flat=True)
    ids = sorted(map(str, [*seats, *invitations]))
    # All of them first: leaving one may take the ratings' lock, which comes after any match's.
    for match_id in ids:
        store.lock(match_id)
    for match_id in ids:
        try:
            state = store.load(match_id).state
        except MatchDamaged:
            continue
        if player in state.people:
            execute(match_id, Leave(player))
        elif player in state.invited:
            execute(match_id, Decline(player))
