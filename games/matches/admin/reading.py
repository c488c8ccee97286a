"""Reading a log as far as it makes sense: a damaged match is the one that an operator most needs to see."""

from dataclasses import dataclass

from games.engine.apply import apply
from games.engine.events import Entry
from games.engine.match import MatchState
from games.engine.refusals import Refusal
from games.models import Match
from games.storage import codec


@dataclass(frozen=True)
class Step:
    entry: Entry
    state: MatchState
    """After the entry."""


def steps_of(match: Match) -> list[Step]:
    """Step `n` is at index `n - 1`. There are fewer than `match.seq` only if the log is damaged."""
    state, steps = MatchState.empty(match.setup), []
    rows = match.events.order_by("seq").values_list("seq", "at", "type", "version", "data")
    for seq, at, kind, version, data in rows:
        if seq != state.seq + 1:
            break
        try:
            entry = Entry(seq, at, codec.decode_event(kind, version, data))
            state = apply(state, entry)
        except (codec.UnreadableEvent, Refusal, IndexError, KeyError):
            break
        steps.append(Step(entry, state))
    return steps
