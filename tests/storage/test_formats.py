"""A change to what is stored must raise its version, or an older process would drop the new field
unnoticed."""

from dataclasses import fields, is_dataclass
from hashlib import sha256
from typing import get_args, get_type_hints

from games.engine.events import Event
from games.engine.match import MatchState
from games.storage import codec


def field_names(kind):
    if not is_dataclass(kind):
        return [name for inner in get_args(kind) for name in field_names(inner)]
    hints = get_type_hints(kind)
    return [name for each in fields(kind) for name in (each.name, *field_names(hints[each.name]))]


def fingerprint(kind):
    return sha256(" ".join(field_names(kind)).encode()).hexdigest()[:8]


def test_the_versions_go_with_the_fields():
    assert (codec.EVENT_VERSION, fingerprint(Event)) == (2, "eb5ca3b5")
    assert (codec.SNAPSHOT_VERSION, fingerprint(MatchState)) == (2, "47cece8e")
