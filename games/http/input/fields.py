"""Serializer fields that accept any unambiguous input, and refuse the rest with a translated message."""

import re
from datetime import UTC, datetime
from typing import Any
from uuid import UUID

from rest_framework import serializers
from rest_framework.fields import empty

from games.engine.cards import read_move
from games.engine.shapes.kinds import MOVE, ClosedSet
from games.http.input.forms import AnyField, read_all, refuse
from games.http.problems import printable
from games.language import Text

LARGEST = 2**31 - 1

# "3.0" and "3" are accepted, because Godot and Lua have only floats, and shell scripts have only text.
_WHOLE_NUMBER = re.compile(r"(-?\d{1,19})(?:\.0*)?")
_FLAGS = {"true": True, "1": True, "false": False, "0": False}


def text_of(data: Any) -> str:
    if not isinstance(data, str):
        refuse(Text("Must be a string."))
    return data


def whole_number(data: Any) -> int | None:
    """Read 3, 3.0, "3" or "3.0" as 3. Return None for anything that is not a whole number, including True."""
    if isinstance(data, str):
        number = _WHOLE_NUMBER.fullmatch(data.strip())
        return int(number[1]) if number else None
    return int(data) if type(data) is int or (type(data) is float and data.is_integer()) else None


class TranslatedField(AnyField):
    """Passes null and blank values to `to_internal_value`, so that our translated messages refuse them."""

    def run_validation(self, data: Any = empty) -> Any:
        if data is empty:
            return self.get_default()
        if data is None and self.allow_null:
            return None
        value = self.to_internal_value(data)
        self.run_validators(value)
        return value


class Number(TranslatedField, serializers.IntegerField):
    def __init__(self, least: int, most: int, **options: Any) -> None:
        super().__init__(min_value=least, max_value=most, **options)
        self.least, self.most = least, most

    def to_internal_value(self, data: Any) -> int:
        number = whole_number(data)
        if number is None or not self.least <= number <= self.most:
            text = Text("Must be a whole number from {a} to {b}.")
            refuse(text.format(a=self.least, b=self.most))
        return number


class Flag(TranslatedField, serializers.BooleanField):
    def to_internal_value(self, data: Any) -> bool:
        flag = _FLAGS.get(data.strip().lower()) if isinstance(data, str) else data
        if not isinstance(flag, bool):
            refuse(Text("Must be true or false."))
        return flag


class Choice(TranslatedField):
    """One of a set of values. OpenAPI shows a `ClosedSet` as an enum, and a tuple as an extensible enum."""

    def __init__(self, among: ClosedSet | tuple[str, ...], **options: Any) -> None:
        super().__init__(**options)
        self.among = among
        self.values = among.values if isinstance(among, ClosedSet) else among

    def to_internal_value(self, data: Any) -> Any:
        is_word = isinstance(data, str) and isinstance(self.values[0], str)
        value = data.strip().lower() if is_word else whole_number(data)
        if value not in self.values:
            text = Text("Must be one of: {all}.")
            refuse(text.format(all=", ".join(map(str, self.values))))
        return value


class MoveField(Choice):
    def __init__(self, **options: Any) -> None:
        super().__init__(MOVE, **options)

    def to_internal_value(self, data: Any) -> str:
        move = read_move(text_of(data))
        if move is None:
            text = Text("“{text}” is neither a card (such as KH or 10D) nor gata.")
            refuse(text.format(text=printable(data)))
        return move


class String(TranslatedField, serializers.CharField):
    """Any string. It is not trimmed."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        # DRF's validators are dropped, because their messages are not ours. Subclasses do their own checks.
        self.validators = list(options.get("validators", ()))

    def to_internal_value(self, data: Any) -> str:
        return text_of(data)


class Identifier(TranslatedField, serializers.UUIDField):
    def to_internal_value(self, data: Any) -> Any:
        try:
            return str(UUID(text_of(data).strip()))
        except ValueError:
            refuse(Text("Must be an id, which is a UUID."))


class Moment(TranslatedField, serializers.DateTimeField):
    """A time with its zone. One without a zone is refused, because the server cannot know the caller's."""

    def to_internal_value(self, data: Any) -> datetime:
        try:
            given = datetime.fromisoformat(text_of(data).strip().upper())
            moment = given.astimezone(UTC) if given.tzinfo else None
        except (ValueError, OverflowError):
            moment = None
        return moment or refuse(Text("Must be a time with its zone, such as 2030-01-31T19:00:00+02:00."))


class Items(TranslatedField, serializers.ListField):
    def __init__(self, child: AnyField, most: int, **options: Any) -> None:
        super().__init__(child=child, max_length=most, **options)
        self.most = most
        self.validators = list(options.get("validators", ()))

    def to_internal_value(self, data: Any) -> list[Any]:
        # Lua and PHP cannot tell an empty list from an empty object.
        if data == {}:
            data = []
        if not isinstance(data, list):
            refuse(Text("Must be a list."))
        if len(data) > self.most:
            text = Text("Must have at most {most} items.")
            refuse(text.format(most=self.most))
        read = self.child.run_validation
        return list(read_all((f"[{index}]", read, item) for index, item in enumerate(data)).values())
