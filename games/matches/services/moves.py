"""A person's move."""

from games.engine.cards import Move
from games.engine.commands import Play
from games.engine.refusals import MatchNotPlaying, Refusal, StaleTurn
from games.matches import selectors
from games.matches.services.writing import attempt, execute
from games.storage import store
from games.storage.match_update import MatchUpdate
from games.storage.move_cache import Recalled


def play_as_recalled(known: Recalled, turn: int, move: Move) -> MatchUpdate | None:
    """None unless the move is stored. What is recalled may be out of date, so it is no ground to refuse."""
    try:
        return attempt(known.current, [Play(known.caller.id, turn, move)], known.proof())
    except Refusal:
        return None


def play(
    player: str, match_id: str, turn: int, move: Move, current: MatchUpdate | None = None
) -> MatchUpdate:
    """Sending a stored move again succeeds and stores nothing, even once the match is over."""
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
