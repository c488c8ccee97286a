"""Merges the members of a union into one object that has the fields of them all."""

from .nodes import Node

_IGNORED_WHEN_COMPARING_TYPES = (
    *("description", "deprecated", "nullable", "x-extensible-enum", "x-enum-varnames", "pattern"),
    *("minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems"),
)


class Unportable(ValueError):
    """The document has a shape that clients without unions could not read."""


def flatten(variants: dict[str, Node], where: str) -> Node:
    """Merge simplified objects. `variants` holds each under its label, such as an event's type."""
    uses: dict[str, dict[str, Node]] = {}
    for label, variant in variants.items():
        for name, field in variant["properties"].items():
            uses.setdefault(name, {})[label] = field
    required = set.intersection(*(set(variant.get("required", [])) for variant in variants.values()))
    return {
        "type": "object",
        "properties": {name: _field(f"{where}.{name}", use, len(variants)) for name, use in uses.items()},
        "additionalProperties": any(variant["additionalProperties"] for variant in variants.values()),
        **({"required": sorted(required)} if required else {}),
    }


def _field(where: str, uses: dict[str, Node], variants: int) -> Node:
    (first, field), *others = uses.items()
    for label, other in others:
        if _type_of(other) != _type_of(field):
            raise Unportable(
                f"{where} is {_type_of(field)} in {first} but {_type_of(other)} in {label}. "
                "Clients read them as one object, so give one of the two another name."
            )
    merged = _type_of(field)
    notes: Node = {}
    if any(use.get("nullable") for use in uses.values()):
        notes["nullable"] = True
    if known := [value for use in uses.values() for value in use.get("x-extensible-enum", [])]:
        notes["x-extensible-enum"] = list(dict.fromkeys(known))
    if description := field.get("description") if len(uses) == variants else _description_by_variant(uses):
        notes["description"] = description
    return ({"allOf": [merged]} if "$ref" in merged and notes else merged) | notes


def _type_of(schema: Node) -> Node:
    if "allOf" in schema:
        return _type_of(schema["allOf"][0])
    kept = {key: value for key, value in schema.items() if key not in _IGNORED_WHEN_COMPARING_TYPES}
    return kept | ({"items": _item_type(kept["items"])} if "items" in kept else {})


def _item_type(schema: Node) -> Node:
    """Return the type of a list's items. Unlike a field's, it includes whether they can be null."""
    return schema if schema.get("nullable") else _type_of(schema)


def _description_by_variant(uses: dict[str, Node]) -> str:
    labels: dict[str, list[str]] = {}
    for label, field in uses.items():
        labels.setdefault(field.get("description", ""), []).append(f"`{label}`")
    return " ".join(f"In {', '.join(names)}{f': {text}' if text else '.'}" for text, names in labels.items())
