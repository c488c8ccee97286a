"""Writes a reference that may be null in a form that validators of OpenAPI 3.0 accept."""

import json

from .nodes import Node


def spell_out_nulls(rendering: Node) -> Node:
    """Return a copy in which each nullable reference is a choice between the reference and null.

    In OpenAPI 3.0.3, `nullable` extends only a `type` that stands beside it. It does not reach into `allOf`,
    so a validator rejects null there. openapi-generator writes the same code for both forms.
    """

    def rewrite(node: Node) -> Node:
        if node.get("nullable") is True and "allOf" in node:
            del node["nullable"]
            node["anyOf"] = [*node.pop("allOf"), {"type": "object", "nullable": True, "enum": [None]}]
        return node

    return dict(json.loads(json.dumps(rendering), object_hook=rewrite))
