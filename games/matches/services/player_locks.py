"""Locking players' rows while they are seated, and taking a player out of all their matches."""

from django.conf import settings

from games.engine.commands import Remove
from games.errors import LimitReached, MatchDamaged, PlayerGone
from games.matches.services.writing import execute
from games.models import Invitation, Player, Seat
from games.storage import store


def lock_for_seating(player: str) -> None:
    """Lock the player's row until the commit, and set `has_played`. Raise PlayerGone if they cannot play.

    The lock keeps two requests from seating the player at once, and keeps them from being deleted meanwhile.
    """
    if not Player.objects.filter(id=player, deleted=False, blocked=False).update(has_played=True):
        raise PlayerGone


def lock_all(ids: list[str]) -> None:
    """Lock these players' rows in order of id, so that two callers cannot deadlock."""
    list(Player.objects.filter(id__in=ids).order_by("id").select_for_update(no_key=True).values_list("id"))


def check_open_matches(player: str) -> None:
    """Refuse a player who sits at too many tables. Call it after seating them, in the same transaction."""
    seats = Seat.objects.filter(player_id=player, open=True)
    if not settings.RATE_LIMITS or seats.count() <= settings.MAX_OPEN_MATCHES:
        return
    # An organiser chose the matches with a check-in, so they do not count against the player.
    if seats.exclude(match__options__has_key="check_in_seconds").count() > settings.MAX_OPEN_MATCHES:
        raise LimitReached("open_matches", 60)


def leave_everything(player: str) -> None:
    """Take a deleted or banned player out of every match that is not over, even one that they have left."""
    unfinished = Seat.objects.filter(player_id=player, match__status__in=("waiting", "playing"))
    seats = unfinished.values_list("match_id", flat=True)
    invitations = Invitation.objects.filter(player_id=player).values_list("match_id", flat=True)
    ids = sorted(map(str, [*seats, *invitations]))
    # All the matches are locked first, because leaving one may take the ratings' lock, which comes later.
    for match_id in ids:
        store.lock(match_id)
    for match_id in ids:
        try:
            state = store.load(match_id).state
        except MatchDamaged:
            continue
        if player in (*state.people, *state.invited):
            execute(match_id, Remove(player))
