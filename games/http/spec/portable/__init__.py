"""Derives an OpenAPI 3.0 document with no unions, which openapi-generator accepts for any language.

The rules name no particular schema, so a new route or shape needs no change here.
"""

import json

from .names import name_enums, rename
from .nodes import SCHEMAS, Node, reached, target
from .nulls import spell_out_nulls
from .schemas import Simplifier
from .unions import Unportable

__all__ = ["Unportable", "for_kotlin", "portable"]

_METHODS = ("get", "put", "post", "delete", "options", "head", "patch", "trace")
_NOTE = (
    "\n**This rendering** is for code generators. An event is one flat object: its `type` says which of its "
    "optional fields it has, and a field's name has the same type in every event.\n"
)


def portable(document: Node) -> Node:
    """Return the portable rendering. Raises `Unportable` if a shape cannot be described without a union."""
    # Unlike `deepcopy`, this also makes separate copies of an object that appears in several places.
    document = json.loads(json.dumps(document))
    components = document["components"]
    simplify = Simplifier(components["schemas"])
    schemas = {name: simplify.definition(name) for name in components["schemas"]}
    for path in document["paths"].values():
        _simplify_parameters(path, simplify)
        for operation in (path[method] for method in _METHODS if method in path):
            _merge_successes(operation, simplify, schemas)
            _simplify_operation(operation, simplify)

    info = {key: value for key, value in document["info"].items() if key != "summary"}
    rendering = {
        "openapi": "3.0.3",
        "info": info | {"description": info.get("description", "") + _NOTE},
        **{key: document[key] for key in ("servers", "security", "tags", "paths") if key in document},
        "components": {
            "schemas": {name: schemas[name] for name in sorted(reached(document["paths"], schemas))},
            "securitySchemes": components.get("securitySchemes", {}),
        },
    }
    name_enums(rendering)
    rename(rendering)
    return spell_out_nulls(rendering)


def for_kotlin(rendering: Node) -> Node:
    """Remove `additionalProperties: true`, for which Kotlin's generator makes a model a `HashMap`."""

    def without_additional_properties(node: Node) -> Node:
        if "properties" in node and node.get("additionalProperties") is True:
            del node["additionalProperties"]
        return node

    return dict(json.loads(json.dumps(rendering), object_hook=without_additional_properties))


def _merge_successes(operation: Node, simplify: Simplifier, schemas: Node) -> None:
    """Merge an operation's different 2xx bodies into one object, because a generated call has one type."""
    bodies = [
        response["content"]["application/json"]
        for status, response in operation["responses"].items()
        if status.startswith("2") and "application/json" in response.get("content", {})
    ]
    shapes = [body["schema"] for body in bodies]
    if all(shape == shapes[0] for shape in shapes):
        return
    if not all("$ref" in shape for shape in shapes):
        raise Unportable(f"{operation['operationId']} has several answers, so each needs a named schema.")
    name = "Or".join(dict.fromkeys(map(target, shapes)))
    simplify.originals[name] = {"oneOf": shapes, "description": "One or the other, by the status."}
    schemas[name] = simplify.definition(name)
    for body in bodies:
        body["schema"] = {"$ref": SCHEMAS + name}


def _simplify_operation(operation: Node, simplify: Simplifier) -> None:
    _simplify_parameters(operation, simplify)
    where = operation["operationId"]
    for message in (operation.get("requestBody", {}), *operation["responses"].values()):
        # Links say nothing that a generated client uses, and the generator refuses those with a body.
        message.pop("links", None)
        for header in message.get("headers", {}).values():
            header["schema"] = simplify(header["schema"], where)
        for media_type, body in message.get("content", {}).items():
            # A body that is not JSON is described as a file, because generators parse a plain string as JSON.
            is_json = media_type.endswith(("/json", "+json"))
            schema = body.get("schema", {}) if is_json else {"type": "string", "format": "binary"}
            message["content"][media_type] = {"schema": simplify(schema, where)}


def _simplify_parameters(owner: Node, simplify: Simplifier) -> None:
    for parameter in owner.get("parameters", []):
        parameter.pop("examples", None)
        parameter["schema"] = simplify(parameter["schema"], parameter["name"])
        # A URL or a header cannot hold a null.
        parameter["schema"].pop("nullable", None)
