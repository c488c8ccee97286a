"""A person's move."""

from games.engine.cards import Move
from games.engine.commands import Play
from games.engine.refusals import MatchNotPlaying, StaleTurn
from games.matches import selectors
from games.matches.services.writing import execute
from games.storage import store
from games.storage.match_update import MatchUpdate


def play(
    player: str, match_id: str, turn: int, move: Move, current: MatchUpdate | None = None
) -> MatchUpdate:
    """Store a move. Sending it again succeeds and stores nothing, even once the match is over."""
    try:
        return execute(match_id, Play(player, turn, move), current=current)
    except (StaleTurn, MatchNotPlaying):
        stored = store.move_at(match_id, turn)
        if stored is None or (stored.move, stored.by) != (move, "player"):
            raise
        update = selectors.match(match_id, player)
        if stored.seat != update.state.seat_of(player):
            raise
        return update
