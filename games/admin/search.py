"""What a search may mean. Each meaning is a look-up in an index, which rules out parts of names."""

import re
import unicodedata
from uuid import UUID

from django.db.models import Q

from games.storage.codes import read_code

_ID_OR_ITS_START = re.compile("[0-9a-f]{8,32}")
# Older keyboards type ș and ț with a cedilla.
_TO_COMMAS, _TO_CEDILLAS = str.maketrans("şţŞŢ", "șțȘȚ"), str.maketrans("șțȘȚ", "şţŞŢ")
_NOTHING = Q(pk__in=[])


def matches_called(text: str) -> Q:
    return _with_id(text) | Q(code=read_code(text))


def players_called(text: str) -> Q:
    name = unicodedata.normalize("NFC", text)
    letters = {name, name.translate(_TO_COMMAS), name.translate(_TO_CEDILLAS)}
    cases = (str, str.lower, str.upper, str.capitalize, str.title)
    return _with_id(text) | Q(name__in=sorted({case(each) for each in letters for case in cases}))


def _with_id(text: str) -> Q:
    digits = text.replace("-", "").lower()
    if not _ID_OR_ITS_START.fullmatch(digits):
        return _NOTHING
    return Q(id__range=(UUID(digits.ljust(32, "0")), UUID(digits.ljust(32, "f"))))
