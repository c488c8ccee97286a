"""The input fields for a name and for a note."""

import unicodedata
from typing import Any

from games.http.input.fields import String, text_of
from games.http.input.forms import refuse
from games.language import Text
from games.models import NAME_LENGTH
from games.names import visible

# These characters reorder the text around them, so a name could use them to disguise its neighbours.
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_CONTROL_NAMES = {
    "\0": "NULL",
    "\a": "BELL",
    "\t": "TAB",
    "\n": "LINE FEED",
    "\r": "CARRIAGE RETURN",
    "\x1b": "ESCAPE",
}


class Name(String):
    """A name with no control characters. One with no visible character is read as the empty string."""

    def __init__(self, most: int = NAME_LENGTH, **options: Any) -> None:
        super().__init__(max_length=most, allow_blank=True, **options)
        self.most = most

    def to_internal_value(self, data: Any) -> str:
        for char in text_of(data):
            if unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") or char in _DIRECTION_CONTROLS:
                label = f"U+{ord(char):04X} {_CONTROL_NAMES.get(char) or unicodedata.name(char, '')}".strip()
                text = Text("Must not hold the control character {c}.")
                refuse(text.format(c=label))
        name = visible(data)
        if len(name) > self.most:
            text = Text("Must be at most {most} characters long.")
            refuse(text.format(most=self.most))
        return name


class Note(Name):
    """Plain text, whose line breaks become spaces."""

    def to_internal_value(self, data: Any) -> str:
        return super().to_internal_value(" ".join(text_of(data).split()))
