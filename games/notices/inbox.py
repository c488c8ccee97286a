"""The inbox: every match that waits for a player now.

It is computed from the matches at each request and is not a queue, so a client cannot miss anything.
"""

from hashlib import blake2b
from typing import Annotated, Any, TypedDict

import msgspec

from games.engine.match import MatchState
from games.engine.shapes.match import MatchView
from games.infrastructure import sql
from games.live.hub import hub
from games.matches import selectors
from games.notices.triggers import awaited_player
from games.storage.match_update import MatchUpdate

_OPEN_MATCHES = """
SELECT m.id, m.snapshot FROM games_seat s JOIN games_match m ON m.id = s.match_id
WHERE s.player_id = %s AND s.open AND m.status = 'playing' AND m.duty <> 'bot'
UNION ALL
SELECT m.id, m.snapshot FROM games_invitation i JOIN games_match m ON m.id = i.match_id WHERE i.player_id = %s
"""


class InboxView(TypedDict):
    """The matches that wait for you. In each list, the match that has waited longest comes first."""

    version: Annotated[str, "An opaque value that changes whenever either list changes."]
    turns: Annotated[list[MatchView], "The matches in which it is your turn."]
    invitations: Annotated[list[MatchView], "The matches to which you are invited."]


def topic(player: str) -> str:
    return f"inbox:{player}"


def inbox(player: str) -> InboxView:
    found = selectors.updates(sql.select(_OPEN_MATCHES, [sql.key(player)] * 2))
    found.sort(key=lambda each: (each.state.since, each.state.setup.id))
    turns = [each.match_for(player) for each in found if awaited_player(each.state) == player]
    invitations = [each.match_for(player) for each in found if player in each.state.invited]
    version = blake2b(msgspec.json.encode([turns, invitations]), digest_size=8).hexdigest()
    return {"version": version, "turns": turns, "invitations": invitations}


def on_match_changed(before: MatchState | None, update: MatchUpdate, **_: Any) -> None:
    """Wake the long polls of the players whose inbox this change may affect."""
    states = [update.state, *([before] if before else [])]
    players = {player for state in states for player in (awaited_player(state), *state.invited) if player}
    hub.notify(map(topic, players))
