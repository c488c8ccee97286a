"""Chooses names that do not clash in Go, where types, constructors and constants share one namespace."""

import re
from collections.abc import Iterator

from .nodes import SCHEMAS, Node, describe, refer, references, target
from .unions import Unportable

_ANNOTATIONS = ("description", "deprecated", "nullable")


def name_enums(rendering: Node) -> None:
    """Make every enum a named schema, and prefix its constants with that name."""
    schemas = rendering["components"]["schemas"]
    for name, place in list(_all_schemas(rendering)):
        if known := place.get("x-extensible-enum"):
            describe(place, f"Values so far: {', '.join(f'`{value}`' for value in known)}.")
        if "enum" in place and place is not schemas.get(name):
            notes = {key: place[key] for key in _ANNOTATIONS if key in place}
            reference = refer(_enum_named(place["enum"], name, schemas), notes)
            place.clear()
            place.update(reference)
    for name, schema in schemas.items():
        if "enum" in schema:
            words = schema.get("x-enum-varnames", schema["enum"])
            schema["x-enum-varnames"] = [_constant(f"{name}_{word}") for word in words]


def rename(rendering: Node) -> None:
    """Rename `NewThing` to `CreatedThing`, because in Go `NewThing` is the constructor of `Thing`."""
    schemas = rendering["components"]["schemas"]
    names = {name: re.sub("^New(?=[A-Z])", "Created", name) for name in schemas}
    if clashes := [name for name in schemas if name != names[name] and names[name] in schemas]:
        raise Unportable(f"{clashes[0]} would be renamed {names[clashes[0]]}, which is taken.")
    # One reference object can appear in several places, and must be renamed only once.
    for reference in {id(found): found for found in references(rendering)}.values():
        reference["$ref"] = SCHEMAS + names[target(reference)]
    rendering["components"]["schemas"] = {names[name]: schema for name, schema in schemas.items()}


def _enum_named(values: list[str], name: str, schemas: Node) -> str:
    """Return the name of the enum with these values. If there is none, add one called `name`."""
    for known, schema in schemas.items():
        if schema.get("enum") == values:
            return str(known)
    if name in schemas:
        raise Unportable(f"An unnamed enum would be called {name}, which is taken. Give it a name.")
    schemas[name] = {"type": "string", "enum": values}
    return name


def _all_schemas(rendering: Node) -> Iterator[tuple[str, Node]]:
    """Yield every schema, with a name built from its position in the document."""
    for name, schema in rendering["components"]["schemas"].items():
        yield from _schema_and_children(name, schema)
    for path in rendering["paths"].values():
        for operation in (value for value in path.values() if isinstance(value, dict)):
            for parameter in operation.get("parameters", []):
                name = _pascal(f"{operation['operationId']}_{parameter['name']}")
                yield from _schema_and_children(name, parameter["schema"])


def _schema_and_children(name: str, schema: Node) -> Iterator[tuple[str, Node]]:
    yield name, schema
    for field, child in schema.get("properties", {}).items():
        yield from _schema_and_children(name + _pascal(field), child)
    for key in ("items", "additionalProperties"):
        if isinstance(schema.get(key), dict):
            yield from _schema_and_children(name, schema[key])


def _pascal(words: str) -> str:
    return "".join(word.capitalize() for word in re.findall("[A-Za-z0-9]+", words))


def _constant(words: str) -> str:
    return re.sub("(?<=[a-z])(?=[A-Z])|[^A-Za-z0-9]+", "_", words).upper()
