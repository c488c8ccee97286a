"""What a change to a match means to those who are not following it."""

from dataclasses import dataclass
from typing import Literal

from games.engine.match import MatchState

Kind = Literal["match_started", "your_turn", "match_ended", "invitation"]


@dataclass(frozen=True, slots=True)
class News:
    kind: Kind
    player: str | None = None
    """For a turn or an invitation."""


def awaited(state: MatchState) -> str | None:
    """The person without whom the match does not go on."""
    if (number := state.seat_on_turn) is None:
        return None
    seat = state.seats[number]
    return seat.player if seat.present or (state.paused and not seat.left) else None


def news_of(before: MatchState, after: MatchState) -> list[News]:
    news = [News("invitation", player) for player in after.invited if player not in before.invited]
    if before.game is None and after.game is not None:
        news.append(News("match_started"))
    player = awaited(after)
    if player and (player, after.turn) != (awaited(before), before.turn):
        news.append(News("your_turn", player))
    if after.over and not before.over:
        news.append(News("match_ended"))
    return news
