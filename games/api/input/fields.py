"""Serializer fields that take nothing but their own JSON type, and explain themselves in both languages.

They subclass DRF's fields so that the OpenAPI document is derived from them.
"""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any, NoReturn

from rest_framework import serializers

from games.api.problems import MOST_ERRORS, FieldError, Invalid, printable
from games.engine.cards import MOVES, read_move
from games.language import Text
from games.models import NAME_LENGTH

# They reorder the text around them, so a name could disguise what stands beside it.
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_CONTROL_NAMES = {
    "\0": "NULL",
    "\a": "BELL",
    "\t": "TAB",
    "\n": "LINE FEED",
    "\r": "CARRIAGE RETURN",
    "\x1b": "ESCAPE",
}


def refuse(detail: Text, field: str = "") -> NoReturn:
    raise Invalid([(field, detail)])


def text_of(data: Any) -> str:
    if not isinstance(data, str):
        refuse(Text("Must be a string.", "Trebuie să fie un șir de caractere."))
    return data


def whole(data: Any) -> int | None:
    """JSON has one kind of number, so 2.0 is 2. True is not 1."""
    return int(data) if type(data) is int or (type(data) is float and data.is_integer()) else None


class Number(serializers.IntegerField):
    def __init__(self, least: int, most: int, **options: Any) -> None:
        super().__init__(min_value=least, max_value=most, **options)
        self.least, self.most = least, most

    def to_internal_value(self, data: Any) -> int:
        number = whole(data)
        if number is None or not self.least <= number <= self.most:
            text = Text(
                "Must be a whole number from {a} to {b}.", "Trebuie să fie un număr întreg între {a} și {b}."
            )
            refuse(text.format(a=self.least, b=self.most))
        return number


class QueryNumber(Number):
    def to_internal_value(self, data: Any) -> int:
        digits = data.strip()
        return super().to_internal_value(int(digits) if digits.isdecimal() and len(digits) < 20 else None)


class Choice(serializers.ChoiceField):
    def __init__(self, choices: Sequence[str | int], **options: Any) -> None:
        super().__init__(choices, **options)

    def to_internal_value(self, data: Any) -> Any:
        value = data.strip().lower() if isinstance(data, str) else whole(data)
        if value not in self.choices:
            text = Text("Must be one of: {all}.", "Trebuie să fie una dintre valorile: {all}.")
            refuse(text.format(all=", ".join(map(str, self.choices))))
        return value


class MoveField(serializers.ChoiceField):
    def __init__(self, **options: Any) -> None:
        super().__init__(MOVES, **options)

    def to_internal_value(self, data: Any) -> str:
        move = read_move(text_of(data))
        if move is None:
            text = Text(
                "“{text}” is neither a card (such as KH or 10D) nor gata.",
                "„{text}” nu este nici o carte (precum KH sau 10D), nici gata.",
            )
            refuse(text.format(text=printable(data)))
        return move


class Words(serializers.CharField):
    def to_internal_value(self, data: Any) -> str:
        return text_of(data)


class Name(serializers.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=NAME_LENGTH, **options)

    def to_internal_value(self, data: Any) -> str:
        for char in text_of(data):
            if unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") or char in _DIRECTION_CONTROLS:
                label = f"U+{ord(char):04X} {_CONTROL_NAMES.get(char) or unicodedata.name(char, '')}".strip()
                text = Text(
                    "Must not hold the control character {c}.", "Nu poate conține caracterul de control {c}."
                )
                refuse(text.format(c=label))
        name = unicodedata.normalize("NFC", data).strip()
        if all(unicodedata.category(char) in ("Cf", "Zs") for char in name):
            refuse(Text("Must not be blank.", "Nu poate fi gol."))
        if len(name) > NAME_LENGTH:
            text = Text("Must be at most {most} characters long.", "Poate avea cel mult {most} de caractere.")
            refuse(text.format(most=NAME_LENGTH))
        return name


class Items(serializers.ListField):
    def __init__(self, child: "serializers.Field[Any, Any, Any, Any]", most: int, **options: Any) -> None:
        super().__init__(child=child, max_length=most, **options)
        self.most = most

    def to_internal_value(self, data: Any) -> list[Any]:
        if not isinstance(data, list):
            refuse(Text("Must be a list.", "Trebuie să fie o listă."))
        if len(data) > self.most:
            text = Text("Must have at most {most} items.", "Numărul de elemente poate fi cel mult {most}.")
            refuse(text.format(most=self.most))
        read = self.child.to_internal_value
        return list(_read_all((f"[{index}]", read, item) for index, item in enumerate(data)).values())


class Form(serializers.Serializer[Any]):
    @classmethod
    def read(cls, data: Any) -> dict[str, Any]:
        """The fields that were given, in canonical form. Raises `Invalid`."""
        return _instance(cls).to_internal_value(data)

    def to_internal_value(self, data: Any) -> dict[str, Any]:
        if not isinstance(data, dict):
            refuse(Text("Must be a JSON object.", "Trebuie să fie un obiect JSON."))
        fields = self.fields
        missing = [name for name, field in fields.items() if field.required and name not in data]
        return _read_all(
            [(printable(name), self._reader(name), value) for name, value in data.items()]
            + [(name, _missing, None) for name in missing]
        )

    def _reader(self, name: str) -> Callable[[Any], Any]:
        field = self.fields.get(name)
        if field is None:
            known = ", ".join(self.fields) or "—"
            text = Text(
                "Unknown field. The fields are: {known}.", "Câmp necunoscut. Câmpurile sunt: {known}."
            )
            return lambda _: refuse(text.format(known=known))
        return lambda value: None if value is None and field.allow_null else field.to_internal_value(value)


@cache
def _instance(form: type[Form]) -> Form:
    """Reading keeps no state, so one instance serves all requests. Making one deep-copies every field."""
    return form()


def _missing(_: None) -> NoReturn:
    refuse(Text("Required.", "Este obligatoriu."))


def _read_all(parts: Iterable[tuple[str, Callable[[Any], Any], Any]]) -> dict[str, Any]:
    """Read each (name, reader, value), and gather the errors under their full paths."""
    values: dict[str, Any] = {}
    errors: list[FieldError] = []
    for name, read, value in parts:
        try:
            values[name] = read(value)
        except Invalid as invalid:
            errors += [(name + "." * (inner[:1] not in "[") + inner, why) for inner, why in invalid.errors]
            if len(errors) >= MOST_ERRORS:
                break
    if errors:
        raise Invalid(errors)
    return values
