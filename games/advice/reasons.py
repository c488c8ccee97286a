"""The reason for a move, as it is stored with a hint or a review and as it is read back."""

import re
from collections.abc import Mapping

from games.language import Language, Text

_POINTS = re.compile(r"(\d+) points?")


def points_in_words(count: int) -> Text:
    return Text.plural_in_context("in the reason for a move", "{count} point", "{count} points", count)


def to_store(reason: Text) -> dict[str, str]:
    """Write a reason in English and Romanian, which is the form that every release stores and reads."""
    return {"en": reason.en, "ro": reason.ro}


def translated(stored: Mapping[str, str], language: Language) -> str:
    """Translate a stored reason into any language.

    If the language was not stored, the English sentence is looked up in the catalogue, with its number of
    points replaced by `{points}`. If the message has since been reworded, the player gets the stored English.
    """
    if language in stored:
        return stored[language]
    english = stored["en"]
    if points := _POINTS.search(english):
        message = Text(english.replace(points[0], "{points}"))
        return message.format(points=points_in_words(int(points[1]))).into(language)
    return Text(english).into(language)
