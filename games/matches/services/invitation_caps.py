"""Limits how often one player can invite the same other player.

Only `POST /matches` comes here, so rematches and check-ins are exempt. So are invitations to programs, which
are there to be challenged.
"""

import math
from collections.abc import Callable, Collection
from datetime import datetime, timedelta

from django.conf import settings
from django.utils import timezone

from games.engine.match import MatchState
from games.errors import LimitReached
from games.infrastructure import sql
from games.models import Player, SentInvitation
from games.storage.match_update import MatchUpdate


def check(sender: str, invitee: str) -> None:
    """Raise LimitReached if the sender may not invite this player now."""
    if not settings.RATE_LIMITS:
        return
    sent = SentInvitation.objects.filter(sender__id=sender, invitee__id=invitee)
    ends = list(sent.values_list("ended_at", flat=True))
    latest, start = max(filter(None, ends), default=None), _start_of_pause()
    if latest and latest > start:
        raise LimitReached("invitation_pause", math.ceil((latest - start).total_seconds()))
    if ends.count(None) >= settings.MAX_SENDER_INVITATIONS:
        raise LimitReached("sender_invitations", 60)


def record(sender: str, match_id: str, invitees: Collection[str]) -> None:
    people = Player.objects.filter(id__in=invitees, kind="person").values_list("id", flat=True)
    SentInvitation.objects.bulk_create(
        SentInvitation(match_id=match_id, sender_id=sender, invitee_id=invitee) for invitee in people
    )


def prepare_answers(before: MatchState, update: MatchUpdate) -> Callable[[], object] | None:
    """Return a function that records what became of the invitations that this change ends, if it ends any."""
    if before.status != "waiting":
        return None
    state = update.state
    ended = [player for player in before.invited if state.over or player not in state.invited]
    if not ended:
        return None
    # An invitation that was accepted or has expired is held against nobody.
    harmless = [player for player in ended if player in state.people or state.end_reason == "expired"]

    def write() -> None:
        sent = SentInvitation.objects.filter(match_id=state.setup.id)
        sent.filter(invitee__id__in=harmless).delete()
        sent.filter(invitee__id__in=ended).update(ended_at=timezone.now())

    return write


def forget_ended() -> bool:
    """Delete the invitations whose pause is over. They are few, so none is ever left for later."""
    over = SentInvitation.objects.filter(ended_at__lte=_start_of_pause())
    if over.exists():
        with sql.atomic():
            over.delete()
    return False


def _start_of_pause() -> datetime:
    """Return the time since which a declined or withdrawn invitation still holds its sender back."""
    return timezone.now() - timedelta(seconds=settings.INVITATION_PAUSE_SECONDS)
