"""Where tournaments plug into the rest of the server."""

from games import registry
from games.infrastructure.locks import Lock
from games.tournaments import selectors
from games.tournaments.services import departures, tables


def register() -> None:
    registry.transaction_hooks.register(tables.prepare_change)
    registry.match_readers.register(selectors.may_watch_match)
    registry.tournament_readers.register(selectors.may_see_by_id)
    registry.player_deleted.register(departures.erase, takes=Lock.TOURNAMENT)
    registry.player_banned.register(departures.take_out, takes=Lock.TOURNAMENT)
