"""Decides who sees the hands of a game in play: an operator with the permission who asked for that game."""

import logging

from django.http import HttpRequest

from games.admin import history
from games.engine.match import MatchState
from games.models import Match

PERMISSION = "games.view_live_hands"
_SESSION_KEY = "live_hands"


def game_in_play(state: MatchState) -> int | None:
    return state.game_number if not state.over and state.game_number > len(state.results) else None


def reveal(request: HttpRequest, match: Match, game: int) -> None:
    # The audit entry is written first, so that nothing is shown if writing it fails.
    history.record(request, match, f"Showed the hands of game {game} {history.LIVE_HANDS}.", logging.WARNING)
    request.session[_SESSION_KEY] = [str(match.id), game]


def record_view(request: HttpRequest, match: Match, game: int, at: int) -> None:
    message = f"Looked at the hands of game {game} {history.LIVE_HANDS}, at event {at}."
    history.record(request, match, message, logging.WARNING)


def conceal(request: HttpRequest) -> None:
    request.session.pop(_SESSION_KEY, None)


def is_revealed(request: HttpRequest, match: Match, game: int) -> bool:
    return request.user.has_perm(PERMISSION) and request.session.get(_SESSION_KEY) == [str(match.id), game]
