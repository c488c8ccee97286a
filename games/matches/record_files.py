"""A file of one record, or of a record a line, read in constant memory."""

import io
import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, BinaryIO

from django.conf import settings

from games.http import wording
from games.http.input.documents import read_json
from games.http.problems import STATUS, Problem, printable
from games.language import Text

_EMPTY = Text("The record is empty.")
# What editors and tools leave around a line: byte-order marks, Ctrl-Z, and white space.
_PADDING = "\ufeff\x1a \t\r\n"


@dataclass(frozen=True)
class Document:
    data: bytes
    line: int | None = None
    """None if it is the whole file."""

    def read(self) -> Any:
        if len(self.data) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            raise wording.body_too_large()
        value = read_json(self.data, if_empty=_EMPTY, first_line=self.line or 1)
        if _is_gap(value):
            match = f" Match: {printable(str(value['match_id']))}." if "match_id" in value else ""
            said = json.dumps(value["detail"][:300], ensure_ascii=False)
            raise Problem(value["code"], Text.untranslated(f"The export has no record here: {said}{match}"))
        return value


def documents(source: BinaryIO) -> Iterator[Document]:
    most = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    head = source.read(most + 1)
    encoding = json.detect_encoding(head)
    if not _has_many(head.decode(encoding, "replace")):
        yield Document(head)
        return
    # No record has a character that could be lost so: a line with a bad byte is refused for it.
    text = io.TextIOWrapper(io.BufferedReader(_Rejoined(head, source)), encoding, "replace")
    for number, line in enumerate(iter(lambda: text.readline(most + 1), ""), 1):
        rest = line
        while len(rest) > most and not rest.endswith("\n"):
            rest = text.readline(most + 1)
        if len(line) > most or line.strip(_PADDING):
            yield Document(line.encode() if len(line) > most else line.rstrip(_PADDING).encode(), number)


def _has_many(head: str) -> bool:
    """Whether several lines begin an object, and one of them is a whole record. One record that is spread
    over lines has no such line, and a file whose first line is spoilt still has one."""
    lines = [line.strip(_PADDING) for line in head.splitlines()]
    objects = [line for line in lines if line.startswith("{")]
    return len(objects) > 1 and any(map(_is_whole, objects))


def _is_whole(line: str) -> bool:
    with suppress(ValueError, RecursionError):
        value = json.loads(line)
        return "games" in value or _is_gap(value)
    return False


def _is_gap(value: Any) -> bool:
    """An export has a problem in the place of a record that it could not give."""
    if not isinstance(value, dict) or "games" in value:
        return False
    return str(value.get("code")) in STATUS and isinstance(value.get("detail"), str)


class _Rejoined(io.RawIOBase):
    """Bytes that were read ahead, then the rest. Standard input cannot be read twice."""

    def __init__(self, head: bytes, rest: BinaryIO) -> None:
        self._head, self._rest = io.BytesIO(head), rest

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._head.read(len(buffer)) or self._rest.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)
