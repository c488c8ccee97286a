"""Blocks and reports."""

from django.conf import settings
from django.db.models import Q
from django.utils import timezone

from games.engine.match import MatchState
from games.errors import LimitReached, MatchNotFound, PlayerGone, PlayerNotFound
from games.infrastructure import sql
from games.limits import rates
from games.matches import selectors
from games.matches.services import blocking, player_locks
from games.models import Block, Player, Report
from games.storage import store
from games.storage.match_update import MatchUpdate
from games.storage.readers import Reader


class NotInMatch(Exception):
    """The reported player had no part in the match that the report names."""


def block(player: str, other: str) -> None:
    with sql.atomic():
        blocked = _lock_both(player, other)
        _, created = Block.objects.get_or_create(player_id=player, blocked=blocked)
        if not created:
            return
        if settings.RATE_LIMITS and Block.objects.filter(player_id=player).count() > settings.MAX_BLOCKS:
            raise LimitReached("blocks", 60)
        blocking.decline_invitations(player, sender=other)


def unblock(player: str, other: str) -> None:
    with sql.atomic():
        Block.objects.filter(player_id=player, blocked__id=other).delete()


def report(reporter: str, player: str, match_id: str | None, reason: str, note: str) -> tuple[Report, bool]:
    """Store a report, and return it and whether it is new.

    While an earlier report of the same player, match and reason is open, only its note is brought up to date.
    """
    with sql.atomic():
        name = _lock_both(reporter, player).name
        same = {"reporter_id": reporter, "player_id": player, "match_id": match_id, "reason": reason}
        if earlier := Report.objects.filter(closed_at=None, **same).first():
            earlier.note = note or earlier.note
            earlier.save(update_fields=["note"])
            return earlier, False
        rates.spend("reports", reporter, behind_lock=True)
        if match_id:
            _check_match(store.load(match_id), reporter, player)
        return Report.objects.create(name=name, note=note, **same), True


def erase(player: str) -> None:
    """Delete a deleted player's blocks, and take their name out of the reports about them."""
    Block.objects.filter(Q(player_id=player) | Q(blocked_id=player)).delete()
    about = Report.objects.filter(player_id=player)
    # A note is erased too, because it may quote the name.
    about.update(name="", note="")
    about.filter(closed_at=None).update(closed_at=timezone.now())


def _lock_both(caller: str, other: str) -> Player:
    """Lock both players, so that neither is deleted and no invitation passes between them. Return `other`."""
    player_locks.lock_all([caller, other])
    found = {str(each.id): each for each in Player.objects.filter(id__in=[caller, other], deleted=False)}
    if caller not in found:
        raise PlayerGone
    if other not in found:
        raise PlayerNotFound
    return found[other]


def _check_match(match: MatchUpdate, reporter: str, player: str) -> None:
    if not (selectors.may_read(match, Reader(reporter)) or _took_part(match.state, reporter)):
        raise MatchNotFound
    if not _took_part(match.state, player):
        raise NotInMatch


def _took_part(state: MatchState, player: str) -> bool:
    """Return whether the player has or had a seat or an invitation. The state forgets those who left."""
    if player in state.people:
        return True
    # Seats change only before the deal, so the start of the log is enough.
    opening = store.entries(state.setup.id, until=min(state.seq, settings.MAX_CHATTER))
    return any(getattr(entry.event, "player", None) == player for entry in opening)
