"""Converts the type of an answer to JSON Schema."""

import inspect
from collections.abc import Callable
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from games.engine.shapes.kinds import AtMost, Between, ClosedSet, Format, OpenSet, Tagged

Json = dict[str, Any]
Register = Callable[[str, Callable[[], Json]], Json]
"""Takes a component's name and a function that builds its schema, and returns a reference to it."""

_PLAIN = {str: "string", int: "integer", float: "number", bool: "boolean"}


def schema_of(kind: Any, register: Register) -> Json:
    if get_origin(kind) is Annotated:
        return _annotated(*get_args(kind), register=register)
    if is_typeddict(kind):
        return register(kind.__name__.removesuffix("View"), lambda: _object(kind, register))
    if get_origin(kind) is list:
        return {"type": "array", "items": schema_of(get_args(kind)[0], register)}
    if get_origin(kind) is Literal:
        (constant,) = get_args(kind)
        return {"type": "string", "const": constant}
    if get_origin(kind) in (Union, UnionType):
        members = [schema_of(each, register) for each in get_args(kind) if each is not NoneType]
        if NoneType not in get_args(kind):
            return {"oneOf": members}
        if len(members) == 1 and "type" in members[0]:
            return {**members[0], "type": [members[0]["type"], "null"]}
        return {"oneOf": [*members, {"type": "null"}]}
    return {"type": _PLAIN[kind]}


def with_description(schema: Json, about: str) -> Json:
    # Generators ignore keywords beside a `$ref`, so the reference is wrapped in `allOf`.
    return {**({"allOf": [schema]} if "$ref" in schema else schema), "description": about}


def _annotated(kind: Any, *notes: Any, register: Register) -> Json:
    match notes[0]:
        case ClosedSet() as among:
            schema = register(among.name, lambda: _enum(among))
        case Tagged() as union:
            schema = register(union.name, lambda: _union(union, get_args(kind), register))
        case _:
            schema = schema_of(kind, register)
    for note in notes:
        match note:
            case str():
                schema = with_description(schema, note)
            case OpenSet():
                schema["x-extensible-enum"] = list(note.values)
                known = ", ".join(f"`{value}`" for value in note.values)
                schema["description"] = f"{schema.get('description', '')} An open set: {known}.".lstrip()
            case Format():
                schema["format"] = note.name
            case Between():
                schema |= {"minimum": note.least, "maximum": note.most}
            case AtMost():
                schema["maxItems"] = note.items
    return schema


def _object(shape: Any, register: Register) -> Json:
    fields = get_type_hints(shape, include_extras=True)
    required = shape.__required_keys__
    return {
        "type": "object",
        "description": " ".join(inspect.cleandoc(shape.__doc__).split()),
        # An optional field is wrapped in NotRequired.
        "properties": {
            name: schema_of(kind if name in required else get_args(kind)[0], register)
            for name, kind in fields.items()
        },
        "required": sorted(required),
    }


def _enum(among: ClosedSet) -> Json:
    schema = {"enum": list(among.values), "type": _PLAIN[type(among.values[0])], "description": among.about}
    return {**schema, "x-enum-varnames": list(among.constants)} if among.constants else schema


def _union(union: Tagged, members: tuple[Any, ...], register: Register) -> Json:
    *known, unknown = members
    references = {get_args(each.__annotations__["type"])[0]: schema_of(each, register) for each in known}

    def unknown_member() -> Json:
        schema = _object(unknown, register)
        schema["properties"]["type"]["not"] = {"enum": list(references)}
        return schema

    return {
        "oneOf": [*references.values(), register(unknown.__name__, unknown_member)],
        # A mapping has no default, so the unknown member is outside it, and some tools stumble on that. But
        # without a discriminator, the types from openapi-typescript are not narrowed by a `switch`.
        "discriminator": {
            "propertyName": "type",
            "mapping": {tag: reference["$ref"] for tag, reference in references.items()},
        },
        "description": union.about,
    }
