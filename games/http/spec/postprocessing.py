"""Adds what belongs to the document as a whole: the introduction, tags, links and the stream's messages."""

from copy import deepcopy
from functools import partial
from importlib.resources import files
from typing import Any

from games.http.spec.links import add_links
from games.http.spec.types import Json

TAGS = {
    "players": "Guests and their devices. There are no accounts.",
    "safety": "Blocking and reporting other players.",
    "matches": "Making, finding, joining and playing matches.",
    "following": "Following matches, by polling, stream, inbox or push.",
    "records": "A whole match in one small file.",
    "ratings": "Profiles, ratings and leaderboards.",
    "tournaments": "Swiss, round robin and knock-out, for single players and for pairs.",
    "learning": "The tutorial, hints, reviews and the computer players.",
    "apps": "For a server that brings its own users, such as a chat bot or a club's site.",
    "server": "The server itself.",
}
# Generated clients pass parameters by position, so those that were added to released calls come last.
_ADDED_LATER = {"deck": 1, "language": 1, "text": 1, "past_end": 2, "ticket": 2}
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


def complete_document(result: Json, **_: Any) -> Json:
    components = result["components"]
    components["securitySchemes"] = {
        "token": {
            "type": "http",
            "scheme": "bearer",
            "description": "The `token` from `create_player`, `sign_in` or `put_app_player`.",
        },
        "app_key": {
            "type": "http",
            "scheme": "bearer",
            "description": "An app's key, from the server's operator.",
        },
    }
    components["schemas"]["StreamMessage"] = deepcopy(_STREAM_MESSAGE)
    for name, schema in components["schemas"].items():
        if name.endswith("Request"):
            schema["additionalProperties"] = False
    stream = result["paths"]["/api/v1/matches/{id}/stream"]["get"]["responses"]["200"]["content"]
    # OpenAPI 3.1 cannot describe a stream's items, so 3.2's `itemSchema` is given as an extension.
    stream["text/event-stream"]["x-oai-itemSchema"] = {"$ref": "#/components/schemas/StreamMessage"}
    for methods in result["paths"].values():
        for operation in methods.values():
            operation.get("parameters", []).sort(key=partial(_when_added, operation["operationId"]))
    components["links"] = add_links(result["paths"])
    result["info"]["description"] = files(__package__).joinpath("introduction.md").read_text(encoding="utf-8")
    result["servers"] = [{"url": "/", "description": "The server that gave you this document."}]
    result["tags"] = [{"name": name, "description": about} for name, about in TAGS.items()]
    return result


def _when_added(operation_id: str, parameter: Json) -> int:
    has_always_been_there = (operation_id, parameter["name"]) == ("stream_events", "ticket")
    return 0 if has_always_been_there else _ADDED_LATER.get(parameter["name"], 0)
