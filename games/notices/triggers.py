"""Finds the changes to a match that trigger a notification: a push, or a notice to an app."""

from dataclasses import dataclass
from typing import Literal

from games.engine.match import MatchState

Kind = Literal["match_started", "your_turn", "match_ended", "invitation"]


@dataclass(frozen=True, slots=True)
class Trigger:
    kind: Kind
    player: str | None = None
    """The player whose turn or invitation it is. It is None when the change concerns the whole table."""


def awaited_player(state: MatchState) -> str | None:
    """Return the id of the person whose move the match is waiting for, if it waits for a person."""
    if (number := state.seat_on_turn) is None or state.played_out:
        return None
    seat = state.seats[number]
    return seat.player if seat.present or (state.paused and not seat.left) else None


def triggers_between(before: MatchState, after: MatchState) -> list[Trigger]:
    # Someone who leaves a check-in is invited again, and needs no telling.
    known = (*before.invited, *before.people) if after.invited else ()
    triggers = [Trigger("invitation", player) for player in after.invited if player not in known]
    if before.game is None and after.game is not None:
        triggers.append(Trigger("match_started"))
    player = awaited_player(after)
    if player and (player, after.turn) != (awaited_player(before), before.turn):
        triggers.append(Trigger("your_turn", player))
    if after.over and not before.over:
        triggers.append(Trigger("match_ended"))
    return triggers
