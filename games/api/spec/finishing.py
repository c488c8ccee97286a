"""What drf-spectacular cannot derive: the introduction, open sets, headers and the stream's messages."""

import re
from copy import deepcopy
from importlib.resources import files
from typing import Any

from games.api.problems import MEDIA_TYPE, STATUS
from games.api.spec.enums import describe_enums
from games.api.spec.links import Json, add_links

TAGS = {
    "players": "Guests. There are no accounts.",
    "matches": "Making, finding, joining and playing matches.",
    "following": "Hearing what happens, by polling or by stream.",
    "records": "A whole match in one small file.",
    "learning": "The tutorial, hints, reviews and the computer players.",
    "server": "The server itself.",
}
_RETRY_AFTER = {
    "description": "Seconds to wait before asking again.",
    "required": True,
    "schema": {"type": "integer"},
}
_LOCATION = {"description": "The new match's path.", "required": True, "schema": {"type": "string"}}
_LANGUAGE = {
    "in": "header",
    "name": "Accept-Language",
    "schema": {"type": "string"},
    "description": "`ro` or `en`, or a list as browsers send it.",
}
# Any operation words its errors by the header. These word their answers by it too.
_TRANSLATED = ("get_tutorial", "play_tutorial_step", "get_hint", "get_review")
_STREAM_MESSAGE = {
    "type": "object",
    "description": "One server-sent event, by its fields. It has no `event` field, so use `onmessage`.",
    "properties": {
        "id": {"type": "string", "description": "The last `seq`. Send it back as `Last-Event-ID`."},
        "data": {
            "type": "string",
            "description": "An `Update` as one line of JSON.",
            "contentMediaType": "application/json",
            "contentSchema": {"$ref": "#/components/schemas/Update"},
        },
        "retry": {"type": "integer", "description": "Milliseconds to wait before connecting again."},
    },
    "required": ["data", "id"],
}


def finish(result: Json, **_: Any) -> Json:
    components = result["components"]
    components["securitySchemes"] = {
        "token": {"type": "http", "scheme": "bearer", "description": "The `token` from `create_player`."}
    }
    components["examples"] = {}
    _finish_schemas(components["schemas"])
    for methods in result["paths"].values():
        for operation in methods.values():
            _finish_operation(operation)
            for status, response in operation["responses"].items():
                _finish_response(status, response, components["examples"])
    components["links"] = add_links(result["paths"])
    result["info"]["description"] = files(__package__).joinpath("introduction.md").read_text(encoding="utf-8")
    result["servers"] = [{"url": "/", "description": "The server that gave you this document."}]
    result["tags"] = [{"name": name, "description": about} for name, about in TAGS.items()]
    return result


def _finish_schemas(schemas: Json) -> None:
    describe_enums(schemas)
    _discriminate_events(schemas)
    schemas["StreamMessage"] = deepcopy(_STREAM_MESSAGE)
    schemas["Problem"]["properties"]["code"]["x-extensible-enum"] = list(STATUS)
    for name, schema in schemas.items():
        if name.endswith("Request"):
            schema["additionalProperties"] = False


def _discriminate_events(schemas: Json) -> None:
    """Each known event has its `type` as a constant, and `UnknownEvent` takes every other."""
    mapping = schemas["Event"]["discriminator"]["mapping"]
    del mapping["*"]
    schemas["Event"]["description"] = "Something that happened. Skip a `type` that you do not know."
    for kind, reference in mapping.items():
        schemas[reference.rpartition("/")[2]]["properties"]["type"] = {"type": "string", "const": kind}
    schemas["UnknownEvent"]["properties"]["type"] = {"type": "string", "not": {"enum": list(mapping)}}


def _finish_operation(operation: Json) -> None:
    # A docstring's line breaks would show in the generated clients' own.
    operation["description"] = re.sub(r"(?<!\n)\n(?!\n)", " ", operation["description"])
    # Generators take `[{}]` to mean that a token is needed.
    if operation["security"] == [{}]:
        operation["security"] = []
    if operation["operationId"] in _TRANSLATED:
        operation.setdefault("parameters", []).append(deepcopy(_LANGUAGE))
    if operation["operationId"] == "create_match":
        operation["responses"]["201"]["headers"] = {"Location": deepcopy(_LOCATION)}


def _finish_response(status: str, response: Json, shared_examples: Json) -> None:
    content = response.get("content", {})
    if status in ("202", "429", "503"):
        response["headers"] = {"Retry-After": deepcopy(_RETRY_AFTER)}
    if stream := content.get("text/event-stream"):
        # OpenAPI 3.2's `itemSchema`, as an extension.
        stream["x-oai-itemSchema"] = {"$ref": "#/components/schemas/StreamMessage"}
    if problem := content.get(MEDIA_TYPE):
        shown = {example["value"]["code"]: example["value"] for example in problem["examples"].values()}
        shared_examples |= {code: {"summary": code, "value": value} for code, value in shown.items()}
        problem["examples"] = {code: {"$ref": f"#/components/examples/{code}"} for code in shown}
        response["x-error-codes"] = list(shown)
