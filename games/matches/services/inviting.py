"""Who may be invited. Call these in the transaction that keeps their seats, with their rows locked."""

from collections.abc import Collection

from django.conf import settings

from games.errors import InvitationsClosed, LimitReached, NoSuchInvitee
from games.limits import rates
from games.models import Invitation, Player


def invite(sender: str, invitees: Collection[str]) -> None:
    """Raises unless all can be invited."""
    found = _willingness(invitees)
    for player in invitees:
        if player not in found:
            raise NoSuchInvitee(player)
        if not found[player]:
            raise InvitationsClosed(player)
        if _has_too_many(player):
            raise LimitReached("waiting_invitations", 60)
    count(sender, invitees)


def invite_the_willing(sender: str, invitees: Collection[str]) -> set[str]:
    willing = {
        player for player, accepts in _willingness(invitees).items() if accepts and not _has_too_many(player)
    }
    count(sender, willing)
    return willing


def unwilling(players: Collection[str]) -> set[str]:
    return {player for player, accepts in _willingness(players).items() if not accepts}


def _willingness(invitees: Collection[str]) -> dict[str, bool]:
    players = Player.objects.filter(id__in=invitees, deleted=False, blocked=False)
    return {str(player): accepts for player, accepts in players.values_list("id", "accepts_invitations")}


def _has_too_many(player: str) -> bool:
    waiting = Invitation.objects.filter(player_id=player)
    return bool(settings.RATE_LIMITS) and waiting.count() >= settings.MAX_WAITING_INVITATIONS


def count(sender: str, invitees: Collection[str]) -> None:
    if invitees:
        rates.spend("invitations", sender, len(invitees), behind_lock=True)
        # A log now names them, so they must not be pruned.
        Player.objects.filter(id__in=invitees).update(has_played=True)
