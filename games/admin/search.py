"""Turns search text into a filter. It can be an id or its start, a join code, a link, or part of a name."""

import re
from uuid import UUID

from django.db.models import Q

from games.models.folding import folded
from games.storage.codes import read_code

_ID_OR_ITS_START = re.compile("[0-9a-f]{8,32}")
_ID_IN_A_LINK = re.compile("(?<=[/=])[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)
_CODE_IN_A_LINK = re.compile(r"(?<=/join/)[\w-]+|(?<=/invitations/)[\w-]+")
_NOTHING = Q(pk__in=[])


def match_filter(text: str) -> Q:
    linked = _CODE_IN_A_LINK.search(text)
    return _with_id(text) | Q(code=read_code(linked[0] if linked else text))


def player_filter(text: str) -> Q:
    name, by_id = folded(text), _with_id(text)
    if not name:
        return _NOTHING
    # No index helps a search for part of a name, so text that looks like an id must equal the whole name.
    return Q(folded_name__contains=name) if by_id is _NOTHING else by_id | Q(folded_name=name)


def _with_id(text: str) -> Q:
    linked = _ID_IN_A_LINK.search(text)
    digits = read_code(linked[0] if linked else text).lower()
    if not _ID_OR_ITS_START.fullmatch(digits):
        return _NOTHING
    return Q(id__range=(UUID(digits.ljust(32, "0")), UUID(digits.ljust(32, "f"))))
