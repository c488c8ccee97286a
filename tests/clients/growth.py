"""A newer server than a client's document knows: all that the API promises may change, changed at once."""

import json
import re

import httpx

from tests.clients.relay import relay
from tests.clients.shapes import answers, forms

NEW = "newer_"
NEW_FIELD = "novelty"
NEW_EVENT = "chat"


def newer_server(server, document, **event_fields):
    """A context manager that gives its address. `event_fields` go into its new type of event."""
    schemas = answers(document)

    def change(path, answer):
        [schema] = [
            schema
            for (template, method, status), schema in schemas.items()
            if (method, status) == (answer.request.method.lower(), str(answer.status_code))
            and re.fullmatch(re.sub(r"{\w+}", "[^/]+", template), path.partition("?")[0])
        ]
        body = grown(json.loads(answer.read()), schema, document)
        if "events" in body:
            last = {"seq": body["match"]["seq"], "at": body["match"]["created_at"]}
            body["events"].append({**last, "type": NEW_EVENT, "text": "Salut", **event_fields})
        return httpx.Response(answer.status_code, headers=answer.headers, content=json.dumps(body))

    # A server takes back the values that it gave out. Its new field is not one of any request.
    return relay(server, change, lambda request: request.replace(f'"{NEW}'.encode(), b'"'))


def grown(value, schema, document):
    """With a new field in every object, and a new value from every open set."""
    form = _form_of(value, schema, document)
    if isinstance(value, list):
        return [grown(item, form.get("items", {}), document) for item in value]
    if isinstance(value, dict):
        if isinstance(each := form.get("additionalProperties"), dict):
            return {key: grown(item, each, document) for key, item in value.items()}
        fields = form.get("properties", {})
        known = {name: grown(item, fields.get(name, {}), document) for name, item in value.items()}
        # First, so that a reader has to step over all of it to reach the fields that it knows.
        return {NEW_FIELD: {"seq": "?", "list": [1, None, {}]}, **known}
    return NEW + value if isinstance(value, str) and "x-extensible-enum" in form else value


def _form_of(value, schema, document):
    def fits(form):
        tags = {
            name: field["const"] for name, field in form.get("properties", {}).items() if "const" in field
        }
        return form.get("type") != "null" and all(value.get(name) == tag for name, tag in tags.items())

    return {} if value is None else next(filter(fits, forms(schema, document)), {})
