"""What drf-spectacular cannot derive: the introduction, open sets, headers and links."""

from collections.abc import Iterator
from importlib.resources import files
from typing import Any

from games.api.problems import STATUS

Json = dict[str, Any]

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
_MAKE_MATCHES = (
    "create_match",
    "quick_match",
    "join_match",
    "start_match",
    "rematch",
    "get_match",
    "make_move",
)
# Links beyond the match's id: what else an operation can take from a Match.
_BODIES = {
    "make_move": {"turn": "$response.body#/turn/number", "move": "$response.body#/you/legal_moves/0"},
    "get_hint": {"turn": "$response.body#/turn/number"},
}


def finish(result: Json, **_: Any) -> Json:
    result["info"]["description"] = files(__package__).joinpath("introduction.md").read_text(encoding="utf-8")
    result["tags"] = [{"name": name, "description": about} for name, about in TAGS.items()]
    components = result["components"]
    components["securitySchemes"] = {
        "token": {"type": "http", "scheme": "bearer", "description": "The `token` from `create_player`."}
    }
    schemas = components["schemas"]
    _discriminate_events(schemas)
    schemas["Problem"]["properties"]["code"]["x-extensible-enum"] = list(STATUS)
    for name, schema in schemas.items():
        if name.endswith("Request"):
            schema["additionalProperties"] = False
    links = _links(result)
    for _path, operation in _operations(result):
        for status, response in operation["responses"].items():
            if status in ("202", "429", "503"):
                response["headers"] = {"Retry-After": dict(_RETRY_AFTER, schema={"type": "integer"})}
            elif status in ("200", "201") and operation["operationId"] in _MAKE_MATCHES:
                response["links"] = {name: {"$ref": f"#/components/links/{name}"} for name in links}
    components["links"] = links
    return result


def _operations(document: Json) -> Iterator[tuple[str, Json]]:
    for path, methods in document["paths"].items():
        for operation in methods.values():
            yield path, operation


def _discriminate_events(schemas: Json) -> None:
    """Each known event has its `type` as a constant, and `UnknownEvent` takes every other."""
    mapping = schemas["Event"]["discriminator"]["mapping"]
    del mapping["*"]
    schemas["Event"]["description"] = "Something that happened. Skip a `type` that you do not know."
    for kind, reference in mapping.items():
        schemas[reference.rpartition("/")[2]]["properties"]["type"] = {"type": "string", "const": kind}
    schemas["UnknownEvent"]["properties"]["type"] = {"type": "string", "not": {"enum": list(mapping)}}


def _links(document: Json) -> Json:
    links: Json = {}
    for path, operation in _operations(document):
        name = operation["operationId"]
        if "{id}" in path:
            links[name] = {"operationId": name, "parameters": {"id": "$response.body#/id"}}
            if name in _BODIES:
                links[name]["requestBody"] = _BODIES[name]
    links["join_match"] = {"operationId": "join_match", "requestBody": {"code": "$response.body#/code"}}
    links["get_invitation"] = {
        "operationId": "get_invitation",
        "parameters": {"code": "$response.body#/code"},
    }
    return links
