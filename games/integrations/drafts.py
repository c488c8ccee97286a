"""Decides which apps hear of a change to a match, and what they hear."""

from dataclasses import dataclass

from games.engine.events import RematchOffered
from games.engine.match import MatchState
from games.notices.triggers import triggers_between
from games.storage.match_update import MatchUpdate

# Every app gets the basic types. It gets the others only if it asks, since its receiver may predate them.
BASIC_TYPES = ("match_started", "your_turn", "match_ended")
TYPES = (*BASIC_TYPES, "seat_changed", "rematch_offered", "tournament_ended")


@dataclass(frozen=True, slots=True)
class Draft:
    """A notice that is not stored yet."""

    app: str
    type: str
    player: str | None = None
    """The app's own player whom it is about. It is never another app's, whose external id would show."""


def drafts_for(before: MatchState, update: MatchUpdate) -> list[Draft]:
    state, app_of = update.state, update.roster.apps
    if not (app_of or state.setup.app):
        return []
    of_players = (app_of.get(player) for player in (*before.people, *state.people))
    # The app that made the match hears of it even if none of its players is there.
    apps = sorted({app for app in (state.setup.app, *of_players) if app})
    drafts = [
        Draft(app_of[player], "seat_changed", player)
        for player in _changed_seats(before, state)
        if player in app_of
    ]
    for trigger in triggers_between(before, state):
        if trigger.kind in BASIC_TYPES:
            told = [app for app in apps if trigger.player is None or app_of.get(trigger.player) == app]
            drafts += [Draft(app, trigger.kind, trigger.player) for app in told]
    for entry in update.entries:
        if isinstance(entry.event, RematchOffered):
            asker = state.seats[entry.event.seat].player or ""
            drafts += [
                Draft(app, "rematch_offered", asker if app_of.get(asker) == app else None) for app in apps
            ]
    return drafts


def _changed_seats(before: MatchState, after: MatchState) -> list[str]:
    """Return the players who were invited, sat down, moved, declined, went away or came back."""
    old, new = _places(before), _places(after)
    return [player for player in {**old, **new} if old.get(player) != new.get(player)]


def _places(state: MatchState) -> dict[str, tuple[int, str]]:
    places = {}
    for number, seat in enumerate(state.seats):
        if seat.player:
            places[seat.player] = (number, "present" if seat.present else "away")
        elif seat.invited and seat.invited not in state.declined:
            places[seat.invited] = (number, "invited")
    return places
