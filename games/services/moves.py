"""A person's move."""

from games import selectors, store
from games.engine.cards import Move
from games.engine.commands import Play
from games.engine.refusals import MatchNotPlaying, StaleTurn
from games.page import Page
from games.services.writing import execute


def play(player: str, match_id: str, turn: int, move: Move, current: Page | None = None) -> Page:
    """Sending a stored move again succeeds and stores nothing, even once the match is over."""
    try:
        return execute(match_id, Play(player, turn, move), current=current)
    except (StaleTurn, MatchNotPlaying):
        stored = store.move_at(match_id, turn)
        if stored is None or (stored.move, stored.by) != (move, "player"):
            raise
        page = selectors.match(match_id, player)
        if stored.seat != page.state.seat_of(player):
            raise
        return page
