"""Reads a file that holds one record, or one record per line, using constant memory."""

import io
import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, BinaryIO

from django.conf import settings

from games.http import wording
from games.http.input.json_reader import read_json
from games.http.problems import STATUS, Problem, printable
from games.language import Text

_EMPTY = Text("The record is empty.")
# Editors and tools can leave these around a line: byte-order marks, Ctrl-Z and white space.
_PADDING = "\ufeff\x1a \t\r\n"


@dataclass(frozen=True)
class Document:
    data: bytes
    line: int | None = None
    """The line number, or None if the document is the whole file."""

    def read(self) -> Any:
        if len(self.data) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            raise wording.body_too_large()
        value = read_json(self.data, if_empty=_EMPTY, first_line=self.line or 1)
        if _is_export_error(value):
            match = f" Match: {printable(str(value['match_id']))}." if "match_id" in value else ""
            said = json.dumps(value["detail"][:300], ensure_ascii=False)
            raise Problem(value["code"], Text.untranslated(f"The export has no record here: {said}{match}"))
        return value


def documents(source: BinaryIO) -> Iterator[Document]:
    """Yield the file as one document, or yield each non-blank line if it has a record per line."""
    most = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    head = source.read(most + 1)
    encoding = json.detect_encoding(head)
    if not _has_record_per_line(head.decode(encoding, "replace")):
        yield Document(head)
        return
    # Replacing undecodable bytes is safe: a valid record never contains the replacement character, so such a
    # line is refused.
    text = io.TextIOWrapper(io.BufferedReader(_PrefixedStream(head, source)), encoding, "replace")
    for number, line in enumerate(iter(lambda: text.readline(most + 1), ""), 1):
        rest = line
        while len(rest) > most and not rest.endswith("\n"):
            rest = text.readline(most + 1)
        if len(line) > most or line.strip(_PADDING):
            yield Document(line.encode() if len(line) > most else line.rstrip(_PADDING).encode(), number)


def _has_record_per_line(head: str) -> bool:
    """Return whether the file has a record per line, judging by its beginning.

    Several lines must start with "{", and at least one must be a complete record. A single indented record
    has no such line. A file whose first line is corrupt still has one.
    """
    lines = [line.strip(_PADDING) for line in head.splitlines()]
    objects = [line for line in lines if line.startswith("{")]
    return len(objects) > 1 and any(map(_is_complete_record, objects))


def _is_complete_record(line: str) -> bool:
    with suppress(ValueError, RecursionError):
        value = json.loads(line)
        return "games" in value or "record" in value or _is_export_error(value)
    return False


def _is_export_error(value: Any) -> bool:
    """Return whether this is the error that an export contains in place of a record it could not produce."""
    if not isinstance(value, dict) or "games" in value:
        return False
    return str(value.get("code")) in STATUS and isinstance(value.get("detail"), str)


class _PrefixedStream(io.RawIOBase):
    """A stream of the bytes already read, followed by the rest. Standard input cannot be rewound."""

    def __init__(self, head: bytes, rest: BinaryIO) -> None:
        self._head, self._rest = io.BytesIO(head), rest

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._head.read(len(buffer)) or self._rest.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)
