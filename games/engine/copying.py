"""A version of `dataclasses.replace` that is four times faster. The state is copied for every event."""

from collections.abc import Callable, Mapping
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar

T = TypeVar("T")


def copy_with(value: T, changes: Mapping[str, Any]) -> T:
    """Return a copy of a dataclass instance with some fields changed."""
    cls: Any = type(value)
    read, indexes = _layout(cls)
    values = list(read(value))
    for name, new in changes.items():
        values[indexes[name]] = new
    copy: T = cls(*values)
    return copy


@cache
def _layout(cls: type[Any]) -> tuple[Callable[[Any], tuple[Any, ...]], dict[str, int]]:
    """Return a function that reads all of a dataclass's fields, and the index of each field by name."""
    indexes = {field.name: index for index, field in enumerate(fields(cls))}
    return attrgetter(*indexes), indexes
