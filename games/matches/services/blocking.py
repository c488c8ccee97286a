"""What one player's block of another does to matches.

The blocked player is never told. Each refusal is one that they could also get for another reason.
"""

from collections.abc import Collection
from contextlib import suppress
from itertools import takewhile

from django.db.models import Q

from games.engine.commands import Decline, Leave
from games.engine.events import Invited, SeatTaken
from games.engine.match import MatchState
from games.engine.refusals import MatchFull
from games.errors import MatchDamaged
from games.matches.services.writing import execute
from games.models import Block, Invitation
from games.storage import store


def blockers_of(player: str, among: Collection[str]) -> set[str]:
    """Return those of `among` who have blocked the player."""
    blocks = Block.objects.filter(blocked__id=player, player__id__in=among)
    return {str(blocker) for blocker in blocks.values_list("player", flat=True)}


def check_host_admits(player: str, state: MatchState, *, despite_declining: bool = False) -> None:
    """Raise MatchFull if the host has blocked this player, unless the player has a seat or an invitation."""
    # The engine has its own refusals for those who were removed or have declined.
    known = (*state.people, *state.invited, *state.kicked, *(() if despite_declining else state.declined))
    if state.status == "waiting" and state.host and player not in known and blockers_of(player, [state.host]):
        raise MatchFull


def without_blocks(player: str, tables: list[MatchState]) -> list[MatchState]:
    """Keep the tables at which nobody has blocked the player or was blocked by them."""
    if not tables:
        return []
    others = [other for table in tables for other in table.people]
    blocks = Block.objects.filter(Q(player=player, blocked__in=others) | Q(blocked=player, player__in=others))
    avoided = {str(each) for pair in blocks.values_list("player", "blocked") for each in pair}
    return [table for table in tables if avoided.isdisjoint(table.people)]


def leave_for_blockers(caller: str, rematch: MatchState) -> None:
    """Take those who have blocked the caller out of a rematch that the caller has just started at once.

    Such a rematch also seats people whose invitations are off, so leaving a blocker out would give them away.
    Instead they leave before their first move, which gives them no result.
    """
    present = [seat.player for seat in rematch.seats if seat.player and seat.present]
    for blocker in sorted(blockers_of(caller, present)):
        execute(rematch.setup.id, Leave(blocker))


def decline_invitations(player: str, sender: str) -> None:
    """Decline the sender's waiting invitations to the player. Both players' rows must be locked."""
    waiting = Invitation.objects.filter(player_id=player).values_list("match_id", flat=True)
    for match_id in sorted(map(str, waiting)):
        with suppress(MatchDamaged):
            if _sender_of_invitations(store.load(match_id).state) == sender:
                store.lock(match_id)
                if player in store.load(match_id).state.invited:
                    execute(match_id, Decline(player))


def _sender_of_invitations(state: MatchState) -> str | None:
    """Return the person who was seated when the match's invitations were made. A check-in has nobody."""
    opening = store.entries(state.setup.id, until=min(state.seq, state.setup.players))
    before = takewhile(lambda event: not isinstance(event, Invited), (entry.event for entry in opening))
    return next((event.player for event in before if isinstance(event, SeatTaken) and event.player), None)
