"""Replays a match's log up to its first unreadable event, so that operators can see a damaged match."""

from dataclasses import dataclass

from games.engine.apply import apply
from games.engine.events import Entry
from games.engine.match import MatchState
from games.engine.refusals import Refusal
from games.errors import MatchDamaged
from games.models import Match
from games.storage import archive, codec, store


@dataclass(frozen=True)
class Step:
    entry: Entry
    state: MatchState
    """The state after the entry."""


def steps_of(match: Match) -> list[Step]:
    """Return the steps, with event `n` at index `n - 1`. Only a damaged log has fewer than `match.seq`."""
    state, steps = MatchState.empty(match.setup), []
    try:
        rows = archive.rows(str(match.id), 0, store.LAST_SEQ)
    except MatchDamaged:
        return []
    for seq, at, kind, version, _, data in rows:
        if seq != state.seq + 1:
            break
        try:
            entry = Entry(seq, at, codec.decode_event(kind, version, data))
            state = apply(state, entry)
        except (codec.UnreadableEvent, Refusal, IndexError, KeyError):
            break
        steps.append(Step(entry, state))
    return steps
