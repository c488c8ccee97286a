"""Codes that people read aloud, type from a screen or paste from a message."""

import re
import secrets
import unicodedata
from urllib.parse import unquote

from games.engine.tags import ALPHABET

LONGEST_PASTE = 2000

# A link holds its code at the end of the browser's route, in the path of an invitation, or as a parameter.
_CODE_IN_A_LINK = re.compile(r"(?:#(?:/[\w-]+)+/|/(?:join|sign-in|invitations)/|[?&]code=)([\w-]+)")


def new_code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def read_code(text: str) -> str:
    """Return the code in a text that is either the code or a link to it.

    Only letters and digits count, in either case and either width. So spaces, dashes, quotes, full stops and
    invisible characters do not matter.
    """
    plain = unicodedata.normalize("NFKC", unquote(text[:LONGEST_PASTE]))
    plain = "".join(char for char in plain if unicodedata.category(char) != "Cf")
    linked = _CODE_IN_A_LINK.search(plain)
    return re.sub("[^A-Za-z0-9]", "", linked[1] if linked else plain).upper()
