"""Where tournaments plug into the rest of the server."""

from collections.abc import Sequence
from dataclasses import replace

from games import registry
from games.engine.match import MatchState
from games.infrastructure.locks import Lock
from games.models import Tournament
from games.storage import rosters
from games.storage.match_update import Roster
from games.tournaments import selectors
from games.tournaments.services import departures, tables


def register() -> None:
    rosters.register_loader(_with_tournament_names)
    registry.transaction_hooks.register(tables.prepare_change)
    registry.match_readers.register(selectors.may_watch_match)
    registry.tournament_readers.register(selectors.may_see_by_id)
    registry.tournament_codes.register(selectors.code_to_invite_with)
    registry.player_deleted.register(departures.erase, takes=Lock.TOURNAMENT)
    registry.player_banned.register(departures.take_out, takes=Lock.TOURNAMENT)


def _with_tournament_names(roster: Roster, states: Sequence[MatchState]) -> Roster:
    """Add the current names of these matches' tournaments, which an operator may have renamed.

    Matches in play are skipped, so that a move costs no extra query.
    """
    ids = {
        state.setup.tournament.id for state in states if state.setup.tournament and state.status != "playing"
    }
    if ids <= roster.tournament_names.keys():
        return roster
    rows = Tournament.objects.filter(id__in=ids).values_list("id", "name")
    return replace(roster, tournament_names={str(id): name for id, name in rows})
