"""The serializer behind every body and query. It decides which input is tolerated and which is refused."""

from collections.abc import Callable, Iterable, Mapping
from copy import copy, deepcopy
from functools import partial
from typing import Any, NoReturn

from django.core.exceptions import TooManyFieldsSent
from django.core.exceptions import ValidationError as DjangoValidationError
from django.http import HttpRequest
from rest_framework import serializers
from rest_framework.fields import SkipField, empty
from rest_framework.settings import api_settings

from games.http.problems import MAX_ERRORS, FieldError, Invalid, printable
from games.language import Text

AnyField = serializers.Field[Any, Any, Any, Any]

_UNKNOWN = Text("Unknown field. The fields are: {known}.")
_TAKES_NONE = Text("Unknown field. No field is accepted here.")


def refuse(detail: Text, field: str = "") -> NoReturn:
    raise Invalid([(field, detail)])


class Form(serializers.Serializer[Any]):
    """Refuses unknown fields by name. Null for an optional field means "not sent", unless it allows null."""

    @classmethod
    def read(cls, data: Any, context: Mapping[str, Any] | None = None) -> dict[str, Any]:
        """Validate the data and return it, or raise `Invalid`."""
        form = cls(context=dict(context or {}))
        # Generated clients send `null` for an optional body that they were not given.
        fields: dict[str, Any] = read_all([("", form.run_validation, {} if data is None else data)])[""]
        return fields

    def get_fields(self) -> dict[str, AnyField]:
        # DRF's deep copy builds every field anew, which takes a tenth of a move's time. Only a field that
        # holds other fields needs it, because they point back to their parent.
        return {
            name: deepcopy(field) if _holds_fields(field) else copy(field)
            for name, field in self._declared_fields.items()
        }

    def validate_empty_values(self, data: Any) -> tuple[bool, Any]:
        return (False, data) if data is None and not self.allow_null else super().validate_empty_values(data)

    def run_validators(self, value: Any) -> None:
        # We skip DRF's method when there is no validator, because it first searches every field for defaults.
        if self.validators:
            super().run_validators(value)

    def to_internal_value(self, data: Any) -> dict[str, Any]:
        # Lua and PHP cannot tell an empty object from an empty list, and send `[]` for both.
        if data == []:
            data = {}
        if not isinstance(data, dict):
            refuse(Text("Must be a JSON object."))
        names = [*data, *(name for name in map(str, self.fields) if name not in data)]
        return read_all((printable(name), partial(self._read, name), data.get(name, empty)) for name in names)

    def _read(self, name: str, given: Any) -> Any:
        field = self.fields.get(name)
        if field is None:
            refuse(_UNKNOWN.format(known=", ".join(self.fields)) if self.fields else _TAKES_NONE)
        if given is empty or (given is None and not field.allow_null):
            if field.required:
                refuse(Text("Required."))
            given = empty
        value = field.run_validation(given)
        check = getattr(self, f"validate_{name}", None)
        return check(value) if check else value


def read_all(parts: Iterable[tuple[str, Callable[[Any], Any], Any]]) -> dict[str, Any]:
    """Read each (name, reader, value), and gather the errors under their full paths."""
    values: dict[str, Any] = {}
    errors: list[FieldError] = []
    for name, read, value in parts:
        try:
            values[name] = read(value)
        except SkipField:
            pass
        except (Invalid, serializers.ValidationError, DjangoValidationError) as error:
            errors += [(_path(name, inner), why) for inner, why in field_errors(error)]
            if len(errors) >= MAX_ERRORS:
                break
    if errors:
        raise Invalid(errors)
    return values


def field_errors(error: Exception) -> list[FieldError]:
    if isinstance(error, Invalid):
        return list(error.errors)
    return _flattened(serializers.as_serializer_error(error), "")


def parameters_of(request: HttpRequest) -> dict[str, str]:
    if not request.META.get("QUERY_STRING"):
        return {}
    try:
        given = dict(request.GET.lists())
    except TooManyFieldsSent:
        refuse(Text("There are too many query parameters."))
    for name, values in given.items():
        if len(values) > 1:
            refuse(Text("Given twice."), printable(name))
    # `_` is the usual name of a cache-buster.
    return {name: values[0] for name, values in given.items() if name != "_"}


def _holds_fields(field: AnyField) -> bool:
    return isinstance(field, serializers.BaseSerializer) or hasattr(field, "child")


def _flattened(detail: Any, path: str) -> list[FieldError]:
    """Turn DRF's messages, which are nested as the data is, into a list of paths and messages."""
    if isinstance(detail, str):
        return [(path, Text.untranslated(str(detail)))]
    errors = []
    for key, inner in detail.items() if isinstance(detail, dict) else enumerate(detail):
        is_whole = isinstance(inner, str) or key == api_settings.NON_FIELD_ERRORS_KEY
        errors += _flattened(
            inner, path if is_whole else _path(path, f"[{key}]" if isinstance(key, int) else key)
        )
    return errors


def _path(outer: str, inner: str) -> str:
    return f"{outer}.{inner}" if outer and inner and not inner.startswith("[") else outer + inner
