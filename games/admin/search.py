"""Turns search text into a filter. It can be an id or its start, a code, a link, a tag, or a name."""

import re
from urllib.parse import unquote
from uuid import UUID

from django.db.models import Q

from games.models import App, FormerName
from games.models.folding import folded
from games.storage.codes import read_code

# A longer text is no name, and each word makes the query longer.
MOST_WORDS = 20

_ID_OR_ITS_START = re.compile("[0-9a-f]{8,32}")
_ID_IN_A_LINK = re.compile("(?<=[/=])[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)
_CODE_IN_A_LINK = re.compile(r"(?<=/join/)[\w-]+|(?<=/invitations/)[\w-]+")
# A word ends at a space or a comma, and also before a "#", as in "Ana#K7QP".
_WORD = re.compile(r"#?[^\s,#]+")
_NOTHING = Q(pk__in=[])


def match_filter(text: str) -> Q:
    linked = _CODE_IN_A_LINK.search(_decoded(text))
    # The second condition on the label lets SQLite use the partial index.
    return id_filter(text) | Q(code=read_code(linked[0] if linked else text)) | Q(label=text, label__gt="")


def player_filter(text: str) -> Q:
    by_id = id_filter(text)
    if by_id is not _NOTHING:
        # No index helps a search for part of a name, so text that looks like an id must equal the whole name.
        return by_id | Q(folded_name=folded(text)) | _with_external_id(text)
    words = [word for word in map(folded, _WORD.findall(text)) if word]
    if not 0 < len(words) <= MOST_WORDS:
        return _with_external_id(text)
    in_name, in_former_name = Q(), Q()
    for word in words:
        tag = word.removeprefix("#").upper()
        in_name &= Q(folded_name__contains=word) | Q(tag=tag)
        in_former_name &= Q(folded_name__contains=word) | Q(player__tag=tag)
    formerly = FormerName.objects.filter(in_former_name).values("player")
    return in_name | Q(id__in=formerly) | _with_external_id(text)


def _with_external_id(text: str) -> Q:
    # Naming every app lets the database use the index, which begins with the app.
    return Q(app__in=App.objects.values("id"), app__isnull=False, external_id=text)


def id_filter(text: str) -> Q:
    """Match an id, its start, or a link that holds it."""
    linked = _ID_IN_A_LINK.search(_decoded(text))
    digits = read_code(linked[0] if linked else text).lower()
    if not _ID_OR_ITS_START.fullmatch(digits):
        return _NOTHING
    return Q(id__range=(UUID(digits.ljust(32, "0")), UUID(digits.ljust(32, "f"))))


def _decoded(text: str) -> str:
    """Undo the percent-encoding of a link. A chat and then a mail program may each have wrapped it."""
    return unquote(unquote(unquote(text)))
