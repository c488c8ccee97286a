"""Parses JSON in the encodings that editors save: UTF-8, -16 or -32, with or without a byte-order mark."""

import json
import re
from itertools import accumulate
from typing import Any, NoReturn

from django.conf import settings

from games.http.problems import Invalid, Problem, printable
from games.language import DEFAULT_DECK, ENGLISH, Language, Text

# The quantifiers are possessive and the closing quote is optional, so no input causes backtracking.
_NOT_A_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', re.DOTALL)
_LONGEST_NUMBER = 30

_NOT_JSON = Text("This is not JSON: {why} at line {line}, column {column} ({found}).")
_NOT_UNICODE = Text("Byte {at} is not valid {encoding}. Save the text as UTF-8.")
_TOO_DEEP = Text("The JSON is nested more than {most} levels deep.")
_UNBALANCED = Text("This is not JSON: it is nested too deeply, and its brackets do not close.")


class _ParserReason(Text):
    """The JSON parser's own words. They are English, so other languages only say that there is an error."""

    def into(self, language: Language, deck: str = DEFAULT_DECK) -> str:
        return self.message if language == ENGLISH else Text("a syntax error").into(language)


def read_json(data: bytes, *, if_empty: Text | None = None, first_line: int = 1) -> Any:
    """Parse JSON. An empty document counts as `{}`, unless `if_empty` gives a reason to refuse it."""
    text = _decoded(data)
    if not text.strip():
        if if_empty:
            raise Invalid([("", if_empty)])
        return {}
    _check_nesting(text)
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        rest = printable(text[error.pos : error.pos + 12].partition("\n")[0].rstrip("\r"))
        found = f"“{rest}”" if rest else Text("the end of the line")
        why = _ParserReason(error.msg[0].lower() + error.msg[1:].removesuffix(" at"))
        line = first_line + error.lineno - 1
        detail = _NOT_JSON.format(why=why, line=line, column=error.colno, found=found)
        raise Problem("malformed", detail) from None


def _decoded(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        # Some tools add a second byte-order mark, and old DOS tools end a file with Ctrl-Z.
        return data.decode(encoding).lstrip("\ufeff").removesuffix("\x1a")
    except UnicodeDecodeError as error:
        name = encoding.upper().removesuffix("-SIG")
        raise Problem("malformed", _NOT_UNICODE.format(at=error.start + 1, encoding=name)) from None


def _check_nesting(text: str) -> None:
    if text.count("[") + text.count("{") <= settings.MAX_NESTING:
        return
    depths = [0, *accumulate(1 if bracket in "[{" else -1 for bracket in _NOT_A_BRACKET.sub("", text))]
    if max(depths) > settings.MAX_NESTING:
        if depths[-1]:
            raise Problem("malformed", _UNBALANCED)
        raise Problem("too_large", _TOO_DEEP.format(most=settings.MAX_NESTING))


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields:
            raise Invalid([(printable(name), Text("Given twice."))])
        fields[name] = value
    return fields


def _integer(digits: str) -> int:
    # Python refuses to parse very long integers. A truncated one is still out of range, so its field reports
    # it.
    return int(digits[:_LONGEST_NUMBER])


def _constant(word: str) -> NoReturn:
    raise Problem("malformed", Text("{word} is not JSON.").format(word=word))


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_int=_integer, parse_constant=_constant)
