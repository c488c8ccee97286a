"""A change to what is stored must raise its version, or an older process would drop the new field
unnoticed."""

from dataclasses import fields, is_dataclass, replace
from hashlib import sha256
from random import Random
from typing import get_args, get_type_hints

from games.engine.apply import apply
from games.engine.deck import shuffled
from games.engine.events import Entry, Event
from games.engine.match import Bot, MatchState, Seat
from games.engine.offline import EPOCH, dealt
from games.engine.outcomes import outcome_of
from games.storage import codec


def field_names(kind):
    if not is_dataclass(kind):
        return [name for inner in get_args(kind) for name in field_names(inner)]
    hints = get_type_hints(kind)
    return [name for each in fields(kind) for name in (each.name, *field_names(hints[each.name]))]


def fingerprint(kind):
    return sha256(" ".join(field_names(kind)).encode()).hexdigest()[:8]


def test_the_versions_go_with_the_fields():
    assert (codec.EVENT_VERSION, fingerprint(Event)) == (3, "51d7e203")
    assert (codec.SNAPSHOT_VERSION, fingerprint(MatchState)) == (3, "ac5c0966")


def test_a_match_that_ended_under_an_earlier_release_keeps_its_outcomes():
    """The computer won for Bogdan, who had resigned. Release 1.1 gave the match to nobody."""
    seats = (
        Seat("ana", has_moved=True),
        Seat("bogdan", Bot(), left=True, resigned=True),
        Seat("carmen", has_moved=True),
    )
    state = replace(dealt(seats, 0, shuffled(3, Random(0)))[0], seats=seats, wins=(1, 2, 0))
    stored = '{"status":"finished","winner":1,"wins":[1,2,0],"reason":"won"}'
    old, new = (
        apply(state, Entry(9, EPOCH, codec.decode_event("match_ended", each, stored))) for each in (2, 3)
    )
    assert [outcome_of(old, seat) for seat in range(3)] == ["lost", "lost", "lost"]
    assert [outcome_of(new, seat) for seat in range(3)] == ["won", "lost", "lost"]
    assert codec.decode_snapshot(codec.encode_snapshot(new).replace("[3,", "[2,", 1)) == old
