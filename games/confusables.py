"""The skeleton of a text, from Unicode's UTS 39. Two texts look alike if their skeletons are equal."""

import unicodedata
from functools import cache


def skeleton(text: str) -> str:
    """Decompose the text, replace each character by its prototype, and decompose the result."""
    return _decomposed(_decomposed(text).translate(_prototypes()))


def in_latin_letters(text: str) -> str:
    """Replace the characters that look like Latin letters by those letters.

    Its table is smaller but newer than that of `skeleton`. For example, it knows that "ш" looks like "w".
    """
    from disarm import normalize_confusables

    return normalize_confusables(text)


def _decomposed(text: str) -> str:
    return unicodedata.normalize("NFD", text)


@cache
def _prototypes() -> dict[int, str]:
    """Return Unicode's table of confusable characters, in the form that `str.translate` takes.

    The package lists each of Unicode's pairs in both directions. The prototype is the member of a pair that
    is a sequence, or that is also in other pairs. If that does not decide it, either will do.
    """
    # The import is late because only a web process compares names.
    from confusable_homoglyphs.confusables import confusables_data

    # The package wraps right-to-left characters in the left-to-right mark.
    alike: dict[str, set[str]] = {}
    for text, others in confusables_data.items():
        alike.setdefault(text.strip("\u200e"), set()).update(other["c"].strip("\u200e") for other in others)

    def rank(text: str) -> tuple[bool, int, str]:
        return len(text) == 1, -len(alike[text]), text

    return {ord(text): min([text, *others], key=rank) for text, others in alike.items() if len(text) == 1}
