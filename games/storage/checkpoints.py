"""A cache of past states of matches, so that a replay need not begin at the first event."""

import threading
from collections import OrderedDict
from datetime import datetime
from typing import Final, NamedTuple

from games.engine.match import MatchState

EVERY_EVENTS: Final = 50
# Above this number, the least recently used checkpoint is dropped. Each takes a few KB.
MOST_KEPT: Final = 1000


class Checkpoint(NamedTuple):
    state: MatchState
    event_at: datetime
    """The time of the event that led to the state. It shows whether the log still has that same event."""


_kept: OrderedDict[tuple[str, int], Checkpoint] = OrderedDict()
_lock = threading.Lock()


def latest(match_id: str, until: int) -> Checkpoint | None:
    """Return the match's last checkpoint at or before the event `until`."""
    with _lock:
        for seq in range(until - until % EVERY_EVENTS, 0, -EVERY_EVENTS):
            if checkpoint := _kept.get((match_id, seq)):
                _kept.move_to_end((match_id, seq))
                return checkpoint
    return None


def events_to_replay(match_id: str, until: int) -> int:
    checkpoint = latest(match_id, until)
    return until - checkpoint.state.seq if checkpoint else until


def keep(state: MatchState, event_at: datetime) -> None:
    with _lock:
        _kept[state.setup.id, state.seq] = Checkpoint(state, event_at)
        if len(_kept) > MOST_KEPT:
            _kept.popitem(last=False)
