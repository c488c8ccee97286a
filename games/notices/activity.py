"""A player's activity: their invitations, open matches and latest results, for a client's screens to follow.

The inbox lists only what waits for the player's move or answer, which is all that a program needs.
"""

from datetime import timedelta
from hashlib import blake2b
from typing import Annotated, Any, TypedDict

from django.utils import timezone

from games.engine.match import MatchState
from games.engine.shapes.match import MatchView
from games.infrastructure import sql
from games.live.hub import hub
from games.matches import selectors
from games.notices import inbox, subscriptions
from games.storage.match_update import MatchUpdate

MOST_ENDED = 5
ENDED_WITHIN = timedelta(days=7)
# A match that the player has left, or that is over, is looked for among this many of their newest. That keeps
# the query cheap for someone who has played a million.
NEWEST_MATCHES = 100

_POSITIONS = f"""
SELECT id, seq, status FROM games_match WHERE id IN (
    SELECT match_id FROM games_seat WHERE player_id = %s AND open
    UNION SELECT match_id FROM games_invitation WHERE player_id = %s
    UNION SELECT match_id FROM (
        SELECT match_id FROM games_seat WHERE player_id = %s
        ORDER BY match_created_at DESC LIMIT {NEWEST_MATCHES}
    ) AS newest
) AND (status IN ('waiting', 'playing') OR changed_at > %s) ORDER BY changed_at DESC, id
"""


class ActivityView(TypedDict):
    """Your matches as they stand. In each list, the match that changed last comes first."""

    version: Annotated[
        str, "An opaque value that changes with the lists' matches and with `push_subscribed`."
    ]
    invitations: Annotated[list[MatchView], "The matches to which you are invited."]
    matches: Annotated[list[MatchView], "The waiting and playing matches in which you have a seat."]
    ended: Annotated[list[MatchView], "Your last 5 matches that ended in the past 7 days."]
    push_subscribed: Annotated[
        bool, "This device gets Web Push. It turns false if the push service ends the subscription."
    ]


def topic(player: str, without: str | None) -> str:
    """Return the topic that wakes this player's long poll.

    `without` is a match that the player already follows. With it, turns do not wake the poll, because each
    move in that match would then cost an extra read. The poll's regular check finds turns in other matches.
    """
    return _seats_topic(player) if without else inbox.topic(player)


def activity(
    player: str, device: str, without: str | None, known: ActivityView | None = None
) -> ActivityView:
    """Read the player's activity, without the match `without`. Return `known` if it is still current."""
    positions, subscribed = _positions(player, without), subscriptions.is_subscribed(device)
    version = blake2b(repr((sorted(positions.items()), subscribed)).encode(), digest_size=8).hexdigest()
    if known and known["version"] == version:
        return known
    is_listed, ids = sql.among("id", positions)
    rows = sql.select(f"SELECT id, snapshot FROM games_match WHERE {is_listed}", [ids]) if positions else []
    found = sorted(selectors.updates(rows), key=lambda each: each.state.since, reverse=True)
    seated = [each for each in found if player in each.state.people]
    return {
        "version": version,
        "invitations": [each.match_for(player) for each in found if _is_invited(player, each.state)],
        "matches": [each.match_for(player) for each in seated if not each.state.over],
        "ended": [each.match_for(player) for each in seated if each.state.over],
        "push_subscribed": subscribed,
    }


def on_match_changed(before: MatchState | None, update: MatchUpdate, **_: Any) -> None:
    """Wake everyone at a match whose seats, status or score changed. The inbox wakes whoever is on turn."""
    after = update.state
    if before is None or (before.seats, before.status, before.wins) == (
        after.seats,
        after.status,
        after.wins,
    ):
        return
    players = {*before.people, *before.invited, *after.people, *after.invited}
    hub.notify([*map(inbox.topic, players), *map(_seats_topic, players)])


def _seats_topic(player: str) -> str:
    return f"seats:{player}"


def _positions(player: str, without: str | None) -> dict[str, int]:
    """Return the `seq` of each match that belongs in the activity, by id. No snapshot is read."""
    rows = sql.select(_POSITIONS, [*[sql.key(player)] * 3, timezone.now() - ENDED_WITHIN])
    running = [row for row in rows if row[2] in ("waiting", "playing")]
    ended = [row for row in rows if row not in running][:MOST_ENDED]
    return {id: seq for stored, seq, _ in running + ended if (id := sql.identifier(stored)) != without}


def _is_invited(player: str, state: MatchState) -> bool:
    return player in state.invited and player not in state.declined and not state.over
