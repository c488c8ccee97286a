"""`dataclasses.replace` for the state, which is copied for every event. That one is four times slower."""

from collections.abc import Callable, Mapping
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar

T = TypeVar("T")


def copy_with(value: T, changes: Mapping[str, Any]) -> T:
    kind: Any = type(value)
    read, places = _layout(kind)
    values = list(read(value))
    for name, new in changes.items():
        values[places[name]] = new
    copy: T = kind(*values)
    return copy


@cache
def _layout(kind: type[Any]) -> tuple[Callable[[Any], tuple[Any, ...]], dict[str, int]]:
    places = {field.name: place for place, field in enumerate(fields(kind))}
    return attrgetter(*places), places
