"""Everything that players read comes in Romanian and English.

The two wordings stand side by side in the code, so there is no catalogue to compile or to fall behind.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal

Language = Literal["en", "ro"]


@dataclass(frozen=True, slots=True)
class Text:
    en: str
    ro: str

    @classmethod
    def untranslated(cls, words: str) -> "Text":
        return cls(words, words)

    def into(self, language: Language) -> str:
        return self.ro if language == "ro" else self.en

    def format(self, **values: object) -> "Text":
        """Fill both wordings. A value that is itself a Text goes in in the matching language."""
        en = {key: value.en if isinstance(value, Text) else value for key, value in values.items()}
        ro = {key: value.ro if isinstance(value, Text) else value for key, value in values.items()}
        return Text(self.en.format(**en), self.ro.format(**ro))


def language_of(meta: Mapping[str, Any]) -> Language:
    """`meta` is a request's."""
    return preferred(meta.get("HTTP_ACCEPT_LANGUAGE", "")[:200])


@lru_cache(maxsize=256)
def preferred(accept_language: str) -> Language:
    """The better-ranked of the two languages in an Accept-Language header; English if it names neither."""
    best: Language = "en"
    best_weight = 0.0
    for item in accept_language.lower().split(","):
        tag, _, quality = item.partition(";")
        code = tag.strip().replace("_", "-").partition("-")[0]
        try:
            weight = float(quality.partition("=")[2] or 1)
        except ValueError:
            continue
        if code in ("en", "ro") and weight > best_weight:
            best, best_weight = ("ro" if code == "ro" else "en"), weight
    return best
