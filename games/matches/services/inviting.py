"""Checks who may be invited.

Call these functions in the transaction that reserves the seats, with the players' rows locked. To a sender
whom they have blocked, a player looks exactly like one whose invitations are off.
"""

from collections.abc import Collection

from django.conf import settings

from games.errors import InvitationsClosed, LimitReached, NoSuchInvitee
from games.limits import rates
from games.matches.services import blocking, invitation_caps
from games.models import Invitation, Player


def invite(sender: str, invitees: Collection[str]) -> None:
    """Check that all the players can be invited, and count the invitations. Raise if any of them cannot."""
    found = _accepts_invitations(sender, invitees)
    for player in invitees:
        if player not in found:
            raise NoSuchInvitee(player)
        if not found[player]:
            raise InvitationsClosed(player)
        invitation_caps.check(sender, player)
        if _has_too_many_invitations(player):
            raise LimitReached("waiting_invitations", 60)
    count(sender, invitees)


def invite_the_willing(sender: str, invitees: Collection[str]) -> set[str]:
    """Return the players who can be invited, and count their invitations. The others are skipped."""
    willing = {
        player
        for player, accepts in _accepts_invitations(sender, invitees).items()
        if accepts and not _has_too_many_invitations(player)
    }
    count(sender, willing)
    return willing


def unwilling(sender: str, players: Collection[str]) -> set[str]:
    """Return the players who refuse this sender's invitations."""
    return {player for player, accepts in _accepts_invitations(sender, players).items() if not accepts}


def _accepts_invitations(sender: str, invitees: Collection[str]) -> dict[str, bool]:
    players = Player.objects.filter(id__in=invitees, deleted=False, blocked=False)
    blockers = blocking.blockers_of(sender, invitees)
    return {
        str(player): accepts and str(player) not in blockers
        for player, accepts in players.values_list("id", "accepts_invitations")
    }


def _has_too_many_invitations(player: str) -> bool:
    waiting = Invitation.objects.filter(player_id=player).exclude(match__options__has_key="check_in_seconds")
    return bool(settings.RATE_LIMITS) and waiting.count() >= settings.MAX_WAITING_INVITATIONS


def count(sender: str, invitees: Collection[str]) -> None:
    """Charge the invitations to the sender's rate limit, and protect the invited players from pruning."""
    if invitees:
        rates.spend("invitations", sender, len(invitees), behind_lock=True)
        # The match's log now refers to these players, so they must not be pruned.
        Player.objects.filter(id__in=invitees).update(has_played=True)
