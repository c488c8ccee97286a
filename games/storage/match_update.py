"""A match's state with its newest events, which is what every read and every write returns."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field

import msgspec

# We use Django's cached_property, because the one in functools holds a lock that all instances share.
from django.utils.functional import cached_property

from games.engine.events import Entry
from games.engine.match import MatchState
from games.engine.shapes.events import UpdateView
from games.engine.shapes.match import MatchView
from games.engine.view import Marks, event_view, players_view, spectator_view
from games.names import lookalikes
from games.narration.narrator import Narrator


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


@dataclass(frozen=True)
class MatchUpdate:
    state: MatchState
    roster: Roster
    entries: Sequence[Entry] = ()
    more: bool = False

    @cached_property
    def marks(self) -> Marks:
        names, at_table = self.roster.names, (*self.state.people, *self.state.invited)
        return Marks(
            self.roster.programs, lookalikes(tuple((id, names[id]) for id in at_table if id in names))
        )

    @cached_property
    def _public(self) -> MatchView:
        return spectator_view(self.state, self.roster.names, self.marks)

    def match_for(self, viewer: str | None) -> MatchView:
        seen = players_view(self._public, self.state, viewer)
        if viewer and seen["you"] and seen["you"]["outcome"]:
            seen["you"]["rating_change"] = self.roster.rating_changes.get(seen["id"], {}).get(viewer)
        return seen

    def update_for(self, viewer: str | None, after: int = 0, narrator: Narrator | None = None) -> UpdateView:
        """Show the events after `after` to a viewer. With a `narrator`, each has its `text`."""
        seat, players, names = self.state.seat_of(viewer), self.state.setup.players, self.roster.names
        events = [
            event_view(entry, players, seat, names, self.marks, self.state.seats)
            for entry in self.entries
            if entry.seq > after
        ]
        match = self.match_for(viewer)
        if narrator:
            narrator.narrate(events, match, viewer)
        return {"events": events, "match": match, "more": self.more}

    def encoded_update(self, viewer: str | None, after: int, narrator: Narrator | None = None) -> bytes:
        """Encode `update_for` as JSON, once for all spectators who ask for the same events and words."""
        if viewer in self.state.people or viewer in self.state.invited:
            return msgspec.json.encode(self.update_for(viewer, after, narrator))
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
