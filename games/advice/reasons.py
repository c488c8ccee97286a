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
    """Give a stored reason in any language.

    The English sentence is the catalogues' message, once its number of points is a placeholder again. If the
    message has been reworded since it was stored, the player gets the stored English.
    """
    if language in stored:
        return stored[language]
    english = stored["en"]
    if points := _POINTS.search(english):
        message = Text(english.replace(points[0], "{points}"))
        return message.format(points=points_in_words(int(points[1]))).into(language)
    return Text(english).into(language)
