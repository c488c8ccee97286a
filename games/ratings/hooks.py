"""Where ratings plug into the rest of the server."""

from collections.abc import Sequence
from dataclasses import replace

from games import registry
from games.engine.match import MatchState
from games.infrastructure.locks import Lock
from games.models import RatingChange
from games.ratings import services
from games.storage import rosters
from games.storage.match_update import Roster


def register() -> None:
    rosters.register_loader(_with_rating_changes)
    registry.transaction_hooks.register(services.prepare_rating, takes=Lock.RATINGS)
    for hooks in (registry.player_deleted, registry.player_banned, registry.player_unbanned):
        hooks.register(services.update_listing, takes=Lock.RATINGS)


def _with_rating_changes(roster: Roster, states: Sequence[MatchState]) -> Roster:
    """Add what each rated match that has ended did to its players' ratings."""
    rated = {state.setup.id for state in states if state.setup.rated and state.over}
    if rated <= roster.rating_changes.keys():
        return roster
    changes: dict[str, dict[str, int]] = {}
    rows = RatingChange.objects.filter(match__id__in=rated).values_list("match", "player", "change")
    for match, player, change in rows:
        changes.setdefault(str(match), {})[str(player)] = change
    return replace(roster, rating_changes=changes)
