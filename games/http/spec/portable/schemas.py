"""Reduces a schema of OpenAPI 3.1 to the keywords that all generators read in the same way."""

import json

from .nodes import Node, describe, refer, target
from .unions import Unportable, flatten

_KEPT = (
    *("type", "format", "description", "deprecated", "required", "enum", "pattern"),
    *("minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems"),
    *("x-enum-varnames", "x-extensible-enum"),
)
_UNIONS = ("oneOf", "anyOf")


class Simplifier:
    def __init__(self, originals: Node) -> None:
        self.originals = originals

    def definition(self, name: str) -> Node:
        return self(self.originals[name], name)

    def __call__(self, schema: Node, where: str) -> Node:
        """Return the simplified schema. `where` names its position, for error messages."""
        simple = self._shape(schema, where)
        notes: Node = {key: schema[key] for key in ("description", "deprecated") if key in schema}
        if self._takes_null(schema):
            notes["nullable"] = True
        simple = refer(target(simple), notes) if "$ref" in simple else simple | notes
        if schema.get("default") is not None:
            # A generated client would send a default as if it had been chosen.
            simple = {"allOf": [simple]} if "$ref" in simple else simple
            describe(simple, f"Default: `{json.dumps(schema['default'])}`.")
        return simple

    def _shape(self, schema: Node, where: str) -> Node:
        if "$ref" in schema:
            definition = self.originals[target(schema)]
            return {"$ref": schema["$ref"]} if _is_a_class(definition) else self(definition, where)
        if "allOf" in schema:
            if len(schema["allOf"]) > 1 or "properties" in schema:
                raise Unportable(f"{where} inherits with `allOf`. Repeat the fields instead.")
            return self(schema["allOf"][0], where)
        if options := [option for option in _options(schema) if not self._is_null(option)]:
            return self(options[0], where) if len(options) == 1 else self._union(schema, options, where)
        return self._plain(schema, where)

    def _union(self, schema: Node, options: list[Node], where: str) -> Node:
        shapes = [self._resolved(option) for option in options]
        if not all("properties" in shape for shape in shapes):
            return {}
        tag = schema.get("discriminator", {}).get("propertyName")
        variants = {}
        for number, (option, shape) in enumerate(zip(options, shapes, strict=True), 1):
            label = target(option) if "$ref" in option else f"form {number}"
            variants[shape["properties"].get(tag, {}).get("const", label)] = self(shape, label)
        flat = flatten(variants, where)
        if tag:
            known = [shape["properties"][tag].get("const") for shape in shapes]
            flat["properties"][tag] = {
                "type": "string",
                "description": "Which of the optional fields are present. Skip one that you do not know.",
                "x-extensible-enum": list(filter(None, known)),
            }
        return flat

    def _plain(self, schema: Node, where: str) -> Node:
        simple = {key: schema[key] for key in _KEPT if schema.get(key, []) != []}
        if isinstance(kinds := simple.get("type"), list):
            kinds = [kind for kind in kinds if kind != "null"]
            if len(kinds) != 1:
                return {}
            [simple["type"]] = kinds
        if "enum" in simple:
            _simplify_enum(simple)
        match simple.get("type"):
            case "number":
                simple.setdefault("format", "double")
            case "array":
                simple["items"] = self(schema.get("items", {}), where)
            case "object":
                simple |= self._fields(schema, where)
        return simple

    def _fields(self, schema: Node, where: str) -> Node:
        fields = {
            name: self(field, f"{where}.{name}") for name, field in schema.get("properties", {}).items()
        }
        # The default is written out, because Go's client otherwise refuses a field that it does not know.
        others = schema.get("additionalProperties", True)
        others = self(others, where) if isinstance(others, dict) else others
        return {"additionalProperties": others} | ({"properties": fields} if fields else {})

    def _resolved(self, schema: Node) -> Node:
        return self._resolved(self.originals[target(schema)]) if "$ref" in schema else schema

    def _is_null(self, schema: Node) -> bool:
        schema = self._resolved(schema)
        return schema.get("type") == "null" or schema.get("enum") == [None]

    def _takes_null(self, schema: Node) -> bool:
        kinds = schema.get("type")
        return (isinstance(kinds, list) and "null" in kinds) or any(map(self._is_null, _options(schema)))


def _options(schema: Node) -> list[Node]:
    return [option for key in _UNIONS for option in schema.get(key, [])]


def _is_a_class(definition: Node) -> bool:
    """Say whether a schema keeps its name. Generators mishandle a named string or list, so it is inlined."""
    is_string_enum = any(isinstance(value, str) for value in definition.get("enum", []))
    return is_string_enum or any(key in definition for key in ("properties", *_UNIONS))


def _simplify_enum(schema: Node) -> None:
    """Keep an enum of strings, and turn an enum of integers into a range."""
    values = [value for value in schema.pop("enum") if value is not None]
    if all(isinstance(value, str) for value in values):
        schema |= {"type": "string", "enum": values}
        return
    schema.pop("x-enum-varnames", None)
    if all(type(value) is int for value in values):
        schema |= {"type": "integer", "minimum": min(values), "maximum": max(values)}
