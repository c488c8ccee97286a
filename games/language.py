"""The text that players read, and the language that they read it in.

A message is written in English in the code. Its translations are in `games/locale/`, in one gettext catalogue
for each language, which also holds the browser's messages. docs/translating.md says how to keep them.
"""

import gettext
from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Final, TypeAlias

Language: TypeAlias = str
"""One of `languages()`."""

ENGLISH: Final = "en"
DEFAULT_DECK: Final = "french"
CATALOGUES = Path(__file__).with_name("locale")
# Someone who asks for a language on the left, and for none that we have, reads the one on the right.
NEAREST: Final = {"sk": "cs"}


@dataclass(frozen=True, slots=True)
class Text:
    """A message that is translated only when its reader's language is known.

    `make messages` finds the calls of `Text`, `Text.plural`, `Text.in_context` and `Text.plural_in_context`,
    so their messages must be string literals.
    """

    message: str
    _: KW_ONLY
    context: str | None = None
    plural_message: str | None = None
    values: Mapping[str, Any] = field(default_factory=dict, hash=False)
    """What fills the message's `{placeholders}`."""
    other_decks: Mapping[str, "Text"] = field(default_factory=dict, hash=False)
    """What is said instead to a player who uses another deck of cards."""

    @classmethod
    def in_context(cls, context: str, message: str) -> "Text":
        """Make a message whose English is used elsewhere in another sense. Translators see the context."""
        return cls(message, context=context)

    @classmethod
    def plural(cls, one: str, many: str, count: int) -> "Text":
        """Make a message whose form depends on a number, which fills `{count}`."""
        return cls(one, plural_message=many, values={"count": count})

    @classmethod
    def plural_in_context(cls, context: str, one: str, many: str, count: int) -> "Text":
        return cls(one, context=context, plural_message=many, values={"count": count})

    @classmethod
    def untranslated(cls, words: str) -> "Text":
        """Wrap words that are the same in every language. No catalogue has this context."""
        return cls(words, context="untranslated")

    def format(self, **values: object) -> "Text":
        """Fill the placeholders. A value that is itself a Text is translated with the message."""
        return replace(self, values={**self.values, **values})

    def with_deck(self, **other_decks: "Text") -> "Text":
        """Add the same sentence as it is said with another deck: `.with_deck(german=Text(...))`."""
        return replace(self, other_decks=other_decks)

    def into(self, language: Language, deck: str = DEFAULT_DECK) -> str:
        """Translate the message and fill it in. A message that the catalogue lacks stays in English."""
        if deck in self.other_decks:
            other = self.other_decks[deck]
            return replace(other, values={**self.values, **other.values}).into(language, deck)
        words = self._template(language)
        if not self.values:
            return words
        return words.format_map(
            {
                name: value.into(language, deck) if isinstance(value, Text) else value
                for name, value in self.values.items()
            }
        )

    @property
    def en(self) -> str:
        return self.into(ENGLISH)

    @property
    def ro(self) -> str:
        return self.into("ro")

    def _template(self, language: Language) -> str:
        translations = catalogue(language)
        forms = translations.messages.get(message_key(self.context, self.message))
        if self.plural_message is None:
            return forms[0] if forms else self.message
        count = self.values["count"]
        if forms:
            return forms[translations.plural_form(count)]
        return self.message if count == 1 else self.plural_message


@dataclass(frozen=True, slots=True)
class Catalogue:
    messages: Mapping[str, tuple[str, ...]]
    """Each message's translation by its `message_key`: one string, or one for each plural form."""
    in_browser: frozenset[str]
    """The keys of the messages that the browser uses."""
    plural_form: Callable[[int], int]


def message_key(context: str | None, message: str) -> str:
    """Join a context and a message as gettext does."""
    return f"{context}\x04{message}" if context else message


@cache
def languages() -> tuple[Language, ...]:
    """List English and every language that has a catalogue."""
    return (ENGLISH, *sorted(path.stem for path in CATALOGUES.glob("*.po")))


@cache
def catalogue(language: Language) -> Catalogue:
    """Read a language's `.po` file, leaving out the messages that are untranslated or marked as fuzzy."""
    if language == ENGLISH or language not in languages():
        return Catalogue({}, frozenset(), lambda count: int(count != 1))
    # Babel is imported late, so that a process that only speaks English never loads it.
    from babel.messages.pofile import read_po

    with (CATALOGUES / f"{language}.po").open("rb") as file:
        entries = read_po(file, ignore_obsolete=True, abort_invalid=True)
    messages, in_browser = {}, set()
    for entry in entries:
        forms = (entry.string,) if isinstance(entry.string, str) else tuple(entry.string or ("",))
        if entry.id and all(forms) and not entry.fuzzy:
            key = message_key(entry.context, entry.id if isinstance(entry.id, str) else entry.id[0])
            messages[key] = forms
            if any(path.endswith(".js") for path, _line in entry.locations):
                in_browser.add(key)
    return Catalogue(messages, frozenset(in_browser), gettext.c2py(entries.plural_expr))


def language_of(meta: Mapping[str, Any]) -> Language:
    """Choose the language of the request that has this `META`."""
    return preferred(meta.get("HTTP_ACCEPT_LANGUAGE", "")[:200])


@lru_cache(maxsize=256)
def preferred(accept_language: str) -> Language:
    """Choose the best-ranked of our languages in an Accept-Language header, or English if it names none."""
    weights: dict[str, float] = {}
    for item in accept_language.lower().split(","):
        tag, _, quality = item.partition(";")
        code = tag.strip().replace("_", "-").partition("-")[0]
        try:
            weight = float(quality.partition("=")[2] or 1)
        except ValueError:
            continue
        weights[code] = max(weights.get(code, 0), weight)
    ranked = sorted((code for code in weights if weights[code] > 0), key=lambda code: -weights[code])
    # A language that the header gives the weight 0 is refused, so it cannot stand in for another.
    stand_ins = [NEAREST[code] for code in ranked if code in NEAREST and NEAREST[code] not in weights]
    return next((code for code in (*ranked, *stand_ins) if code in languages()), ENGLISH)
