"""A match's state with its newest events, which is what every read and every write returns."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field

import msgspec

# We use Django's cached_property, because the one in functools holds a lock that all instances share.
from django.utils.functional import cached_property

from games.engine.events import Entry
from games.engine.match import MatchState
from games.engine.shapes.events import UpdateView
from games.engine.shapes.match import MatchView, MemberView
from games.engine.view import Marks, event_view, players_view, spectator_view
from games.names import lookalikes
from games.narration.narrator import Narrator
from games.storage.readers import Reader


@dataclass(frozen=True)
class Roster:
    names: Mapping[str, str]
    barred: frozenset[str] = frozenset()
    """Deleted and banned players."""
    programs: frozenset[str] = frozenset()
    """The players of kind `bot`."""
    apps: Mapping[str, str] = field(default_factory=dict)
    """The app of each player who has one."""
    flagged: Mapping[str, Set[str]] = field(default_factory=dict)
    """The players who have each flag that a feature has registered. A flag that nobody has is absent."""
    rating_changes: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    """What a finished match did to each player's rating, by match and player."""
    external_ids: Mapping[str, str] = field(default_factory=dict)
    """What each app calls its players. Only that app may be shown it."""
    avatars: Mapping[str, str] = field(default_factory=dict)
    """The face of each player who has chosen one."""
    tournament_names: Mapping[str, str] = field(default_factory=dict)
    """Tournaments' current names, by id. A match's setup holds only the name at the time it was made."""


@dataclass(frozen=True)
class MatchUpdate:
    state: MatchState
    roster: Roster
    entries: Sequence[Entry] = ()
    more: bool = False

    @cached_property
    def marks(self) -> Marks:
        names, at_table = self.roster.names, (*self.state.people, *self.state.invited)
        alike = lookalikes(tuple((id, names[id]) for id in at_table if id in names))
        return Marks(self.roster.programs, alike, self.roster.avatars)

    @cached_property
    def _public(self) -> MatchView:
        public = spectator_view(self.state, self.roster.names, self.marks)
        if tournament := public["tournament"]:
            tournament["name"] = self.roster.tournament_names.get(tournament["id"], tournament["name"])
        return public

    def match_for(self, viewer: str | None, app: str | None = None) -> MatchView:
        """Show the match to a player, to an app, or with neither to any spectator."""
        if app:
            return self._match_for_app(app)
        seen = players_view(self._public, self.state, viewer)
        if viewer and seen["you"] and seen["you"]["outcome"]:
            seen["you"]["rating_change"] = self.roster.rating_changes.get(seen["id"], {}).get(viewer)
        return seen

    def _match_for_app(self, app: str) -> MatchView:
        members = [
            MemberView(seat=number, external_id=self.roster.external_ids[player])
            for number, player in self.seats_of_app(app).items()
            if player in self.roster.external_ids
        ]
        setup = self.state.setup
        hands_out_code = setup.app == app and self.state.status == "waiting"
        code = setup.code if hands_out_code else self._public["code"]
        return {**self._public, "members": members, "code": code}

    def seats_of_app(self, app: str) -> dict[int, str]:
        """Return the app's players who are seated or invited, by seat."""
        occupants = (seat.player or seat.invited for seat in self.state.seats)
        return {
            number: player
            for number, player in enumerate(occupants)
            if player and self.roster.apps.get(player) == app
        }

    def admits(self, reader: Reader) -> bool:
        """Say whether the match is public, or has a place for the reader or for a player of their app."""
        return may_watch(self.state, reader.player) or bool(reader.app and self.seats_of_app(reader.app))

    def update_for(
        self, viewer: str | None, after: int = 0, narrator: Narrator | None = None, app: str | None = None
    ) -> UpdateView:
        """Show the events after `after` to a viewer. With a `narrator`, each has its `text`."""
        seat, players, names = self.state.seat_of(viewer), self.state.setup.players, self.roster.names
        events = [
            event_view(entry, players, seat, names, self.marks, self.state.seats)
            for entry in self.entries
            if entry.seq > after
        ]
        match = self.match_for(viewer, app)
        if narrator:
            narrator.narrate(events, match, viewer)
        return {"events": events, "match": match, "more": self.more}

    def encoded_update(
        self, viewer: str | None, after: int, narrator: Narrator | None = None, app: str | None = None
    ) -> bytes:
        """Encode `update_for` as JSON, once for all spectators who ask for the same events and words."""
        state = self.state
        if app or viewer in state.people or viewer in (*state.invited, *state.kicked, *state.declined):
            return msgspec.json.encode(self.update_for(viewer, after, narrator, app))
        key = (after, narrator)
        if key not in self._for_spectators:
            self._for_spectators[key] = msgspec.json.encode(self.update_for(None, after, narrator))
        return self._for_spectators[key]

    @cached_property
    def _for_spectators(self) -> dict[tuple[int, Narrator | None], bytes]:
        return {}

    def follows(self, after: int) -> bool:
        """Return whether this update holds the next event for someone who has seen up to `after`."""
        return bool(self.entries) and self.entries[0].seq - 1 <= after < self.state.seq


def may_watch(state: MatchState, viewer: str | None) -> bool:
    if state.status == "waiting" and viewer in state.setup.uninvited and viewer not in state.kicked:
        return True
    return state.setup.visibility == "public" or state.seat_of(viewer) is not None or viewer in state.invited
