import base64
import json
from datetime import UTC, datetime, timedelta
from pathlib import Path

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.storage.archive_format import Row, Unreadable, decode, encode

STORED = json.loads((Path(__file__).parents[1] / "compatibility" / "archive-2.json").read_text())
DATA = base64.b64decode(STORED["data"])

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
PIECES = ['"10H"', '"gata"', '"turn":3,', '"turn":31,', *'[]{}:,"%\\037ș🂡']
texts = st.lists(st.sampled_from(PIECES)).map("".join)
events = st.tuples(
    st.integers(-(10**14), 10**16).map(lambda ticks: EPOCH + timedelta(microseconds=ticks)),
    st.sampled_from(["move_made", "reaction"]),
    st.integers(1, 3),
    st.sampled_from([None, 0, 3, 31, 70_000]),
    texts,
)


@given(texts, st.lists(events, min_size=1))
def test_any_text_turn_and_time_comes_back(snapshot, log):
    rows = [Row(seq, *event) for seq, event in enumerate(log, 1)]
    back = decode(encode(snapshot, rows))
    assert (back.snapshot, back.rows()) == (snapshot, rows)


def test_a_stored_archive_of_version_2_opens_whole():
    packed = decode(DATA, 2)
    assert (packed.snapshot, packed.rows()) == (
        STORED["snapshot"],
        msgspec.convert(STORED["rows"], list[Row]),
    )


def test_an_archive_that_is_cut_short_anywhere_is_refused():
    for length in range(len(DATA)):
        with pytest.raises(Unreadable):
            decode(DATA[:length], 2)


@pytest.mark.parametrize("version", [1, 3])
def test_it_is_not_read_as_another_version(version):
    with pytest.raises(Unreadable, match=f"version {version}"):
        decode(DATA, version)
