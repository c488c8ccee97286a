"""Helpers that find and make references in an OpenAPI document."""

from collections.abc import Iterator
from typing import Any

Node = dict[str, Any]
SCHEMAS = "#/components/schemas/"


def target(reference: Node) -> str:
    return str(reference["$ref"]).removeprefix(SCHEMAS)


def refer(name: str, notes: Node) -> Node:
    """Make a reference. With `notes` it is wrapped in `allOf`, as OpenAPI 3.0 ignores keys beside `$ref`."""
    reference = {"$ref": SCHEMAS + name}
    return {"allOf": [reference], **notes} if notes else reference


def references(value: object) -> Iterator[Node]:
    if isinstance(value, dict) and "$ref" in value:
        yield value
    elif isinstance(value, dict | list):
        for child in value.values() if isinstance(value, dict) else value:
            yield from references(child)


def reached(start: object, schemas: Node) -> set[str]:
    """Return the names of the schemas that `start` uses, at any depth."""
    names: set[str] = set()
    waiting = [start]
    while waiting:
        new = set(map(target, references(waiting.pop()))) - names
        names |= new
        waiting.extend(schemas[name] for name in new)
    return names


def describe(schema: Node, sentence: str) -> None:
    schema["description"] = f"{schema.get('description', '')} {sentence}".strip()
