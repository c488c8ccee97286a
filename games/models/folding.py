"""Normalizes a name for searching, by removing case, diacritics, spaces and dashes."""

import unicodedata

# These Unicode categories are combining marks, spaces, dashes and control characters.
_DROPPED = frozenset({"Mn", "Me", "Zs", "Zl", "Zp", "Pd", "Cc", "Cf"})
# Unicode has no decomposition for these letters, so they are mapped by hand.
_STROKED = str.maketrans("łøđħı", "lodhi")


def folded(name: str) -> str:
    letters = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold())
    return "".join(char for char in letters if unicodedata.category(char) not in _DROPPED).translate(_STROKED)
