"""Encodes a match's snapshot and log as an archive, and decodes one.

The stored text comes back unchanged, so an archived event is decoded and upgraded exactly like a row. Both
versions of the format are compressed with zlib, whose checksum detects damage.

Version 1 is `_Columns` as JSON. Version 2 is `_Patterns` as MessagePack, with `archive_primer.PRIMER` as
zlib's preset dictionary. It replaces the cards, gata and single digits in each event (the "words") with
placeholders. Most events then have the same few texts (the "patterns"), and each of those is stored once.
"""

import re
import zlib
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta
from itertools import accumulate, pairwise
from typing import Final, NamedTuple

import msgspec

from games.storage.archive_primer import PRIMER

VERSION: Final = 2

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_TICK = timedelta(microseconds=1)
_WORD = re.compile(r'"(?:10|[789JQKA])[HDCS]"|"gata"|(?<=[:,\[])[0-9](?=[,\]}])')
# JSON holds no raw control character, so two of them serve as placeholders. One stands for a word that was
# cut out, and the other for the field that repeats the row's turn.
_GAP, _OWN_TURN = "\0", "\1"


class Unreadable(Exception):
    pass


class Row(NamedTuple):
    """An event as it is stored."""

    seq: int
    at: datetime
    type: str
    version: int
    turn: int | None
    data: str


class _Columns(msgspec.Struct, array_like=True):
    snapshot: str
    waits: list[int]
    types: list[str]
    versions: list[int]
    turns: list[int | None]
    data: list[str]

    def rows(self) -> list[Row]:
        columns = zip(_times(self.waits), self.types, self.versions, self.turns, self.data, strict=True)
        return [Row(seq, *event) for seq, event in enumerate(columns, 1)]


class _Pattern(NamedTuple):
    type: str
    version: int
    turn_step: int | None
    """The difference between this row's turn and that of the last row that had one."""
    text: str


class _Patterns(msgspec.Struct, array_like=True):
    snapshot_text: str
    patterns: list[_Pattern]
    words: list[str]
    order: list[int]
    """For each event, its index in `patterns`."""
    fillings: list[int]
    """For each placeholder, its index in `words`. The snapshot's come first, then the events'."""
    waits: list[int]
    """For each event, the microseconds since the one before. The first counts from 1970."""

    @property
    def snapshot(self) -> str:
        return _fill_placeholders(self.snapshot_text, map(self.words.__getitem__, self.fillings))

    def rows(self) -> list[Row]:
        words = map(self.words.__getitem__, self.fillings[self.snapshot_text.count(_GAP) :])
        rows, turn = [], 0
        for seq, (place, at) in enumerate(zip(self.order, _times(self.waits), strict=True), 1):
            kind, version, step, text = self.patterns[place]
            turn += step or 0
            data = _fill_placeholders(text, words).replace(_OWN_TURN, _turn_field(turn))
            rows.append(Row(seq, at, kind, version, None if step is None else turn, data))
        return rows


Packed = _Columns | _Patterns


def encode(snapshot: str, rows: Sequence[Row]) -> bytes:
    """Pack a snapshot and a log. `rows` must begin with the first event and have no gap."""
    words: dict[str, int] = {}
    patterns: dict[_Pattern, int] = {}
    fillings: list[int] = []
    order, last_turn = [], 0

    def with_placeholders(text: str) -> str:
        fillings.extend(words.setdefault(word, len(words)) for word in _WORD.findall(text))
        return _WORD.sub(_GAP, text)

    snapshot_text = with_placeholders(snapshot)
    for row in rows:
        text, step = row.data, None
        if row.turn is not None:
            text, step = text.replace(_turn_field(row.turn), _OWN_TURN), row.turn - last_turn
            last_turn = row.turn
        order.append(
            patterns.setdefault(_Pattern(row.type, row.version, step, with_placeholders(text)), len(patterns))
        )
    waits = [(later - earlier) // _TICK for earlier, later in pairwise([_EPOCH, *(row.at for row in rows)])]
    whole = msgspec.msgpack.encode(_Patterns(snapshot_text, [*patterns], [*words], order, fillings, waits))

    # The last two columns get a block each, and so a Huffman code of their own.
    second = len(whole) - len(msgspec.msgpack.encode(waits))
    first = second - len(msgspec.msgpack.encode(fillings))
    packer = zlib.compressobj(9, zdict=PRIMER)
    blocks = (whole[:first], whole[first:second], whole[second:])
    return b"".join(packer.compress(block) + packer.flush(zlib.Z_BLOCK) for block in blocks) + packer.flush()


def decode(data: bytes, version: int = VERSION) -> Packed:
    try:
        if version == 1:
            return msgspec.json.decode(zlib.decompress(data), type=_Columns)
        unpacker = zlib.decompressobj(zdict=PRIMER)
        whole = unpacker.decompress(data)
        # zlib verifies the checksum only at the end of the stream, so a stream that is cut short counts as
        # damaged.
        if version == 2 and unpacker.eof:
            return msgspec.msgpack.decode(whole, type=_Patterns)
    except (zlib.error, msgspec.DecodeError):
        pass
    raise Unreadable(f"an archive of version {version} cannot be read")


def _times(waits: Sequence[int]) -> Iterator[datetime]:
    return (_EPOCH + ticks * _TICK for ticks in accumulate(waits))


def _fill_placeholders(text: str, words: Iterator[str]) -> str:
    first, *parts = text.split(_GAP)
    return first + "".join([word + part for part, word in zip(parts, words, strict=False)])


def _turn_field(turn: int) -> str:
    return f'"turn":{turn},'
