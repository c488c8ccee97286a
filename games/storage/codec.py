"""Events and snapshots as stored JSON.

An event's stored fields are its dataclass's. To change them, raise EVENT_VERSION and add a step to UPGRADES:
old rows stay as they are and are upgraded on reading. To change MatchState, raise SNAPSHOT_VERSION: older
snapshots are then ignored and their logs replayed, unless `decode_snapshot` upgrades them.

Raise them even for a new field with a default. An older process would drop that field without a word, whereas
it refuses a version that it does not know.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Final

import msgspec

from games.engine.events import EVENT_TYPES, Event
from games.engine.match import MatchState

EVENT_VERSION: Final = 3
SNAPSHOT_VERSION: Final = 3

_AS_BEFORE_VERSION_3 = {"match_ended": {"judged_by_winner": True}, "declined": {"restarts_wait": False}}

UPGRADES: dict[int, Callable[[str, dict[str, Any]], dict[str, Any]]] = {
    # Version 2 only adds fields that have defaults.
    1: lambda kind, fields: fields,
    # Version 3 changes the effect of two events. Those already stored keep the effect that they had.
    2: lambda kind, fields: fields | _AS_BEFORE_VERSION_3[kind] if kind in _AS_BEFORE_VERSION_3 else fields,
}
"""For each old version, a function that takes an event's type and fields, and returns the next version's."""

_snapshots = msgspec.json.Decoder(tuple[int, MatchState])


class UnreadableEvent(Exception):
    pass


def encode_event(event: Event) -> str:
    return msgspec.json.encode(event).decode()


def decode_event(kind: str, version: int, data: str) -> Event:
    try:
        fields = msgspec.json.decode(data)
        while version != EVENT_VERSION:
            fields, version = UPGRADES[version](kind, fields), version + 1
        return msgspec.convert(fields, EVENT_TYPES[kind])
    except (KeyError, TypeError, msgspec.DecodeError):
        raise UnreadableEvent(f"a {kind!r} event of version {version} cannot be read") from None


def encode_snapshot(state: MatchState) -> str:
    return msgspec.json.encode((SNAPSHOT_VERSION, state)).decode()


def decode_snapshot(data: str) -> MatchState | None:
    try:
        version, state = _snapshots.decode(data)
    except msgspec.DecodeError:
        return None
    if version == 2:
        # Version 3 only adds fields, and this is the one whose default is wrong for an older match.
        return replace(state, judged_by_winner=state.over)
    return state if version == SNAPSHOT_VERSION else None


def is_older_snapshot(data: str) -> bool:
    return data.startswith(tuple(f"[{version}," for version in range(SNAPSHOT_VERSION)))
