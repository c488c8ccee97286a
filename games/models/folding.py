"""A name as it is searched for: without case, diacritics, spaces or dashes."""

import unicodedata

# Marks, spaces, dashes, and controls.
_DROPPED = frozenset({"Mn", "Me", "Zs", "Zl", "Zp", "Pd", "Cc", "Cf"})
# Unicode does not take these apart.
_STROKED = str.maketrans("łøđħı", "lodhi")


def folded(name: str) -> str:
    letters = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold())
    return "".join(char for char in letters if unicodedata.category(char) not in _DROPPED).translate(_STROKED)
