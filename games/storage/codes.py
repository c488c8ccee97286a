"""Codes that people read aloud and type from a screen."""

import re
import secrets

from games.engine.tags import ALPHABET

_SEPARATORS = re.compile(r"[\s\-\u2010-\u2015\u2212]")


def new_code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def read_code(text: str) -> str:
    """Normalise a typed code, ignoring case, spaces and dashes. Return "" if the text cannot be a code."""
    code = _SEPARATORS.sub("", text).upper()
    return code if code.isascii() and code.isalnum() else ""
