"""Whether a request that its schema forbids is one of the spellings that the introduction allows."""

import json
import re
from urllib.parse import parse_qsl, urlsplit

import jsonschema_rs

from tests.spec.breaks import alternatives
from tests.support.contract import document, operation_of

FLAGS = {"true": True, "1": True, "false": False, "0": False}


def is_another_spelling(request):
    url = urlsplit(request.url)
    operation = operation_of(request.method, url.path)
    given = {"query": dict(parse_qsl(url.query, keep_blank_values=True)), "header": request.headers}
    parts = [
        (given[each["in"]][each["name"]], each["schema"])
        for each in operation.get("parameters", [])
        if each["name"] in given.get(each["in"], ())
    ]
    if request.body and "requestBody" in operation:
        schema = operation["requestBody"]["content"]["application/json"]["schema"]
        body = json.loads(request.body)
        parts.append(({} if body is None else body, schema))
    components = {"components": document()["components"]}
    return all(jsonschema_rs.is_valid(schema | components, _plain(value, schema)) for value, schema in parts)


def _plain(value, schema):
    kinds = alternatives(document(), schema)
    if "object" in kinds and (value == [] or isinstance(value, dict)):
        fields, required = kinds["object"]["properties"], kinds["object"].get("required", [])
        return {
            name: _plain(inner, fields[name]) if name in fields else inner
            for name, inner in dict(value).items()
            if inner is not None or name in required or name not in fields
        }
    if "array" in kinds and (value == {} or isinstance(value, list)):
        return [_plain(item, kinds["array"]["items"]) for item in value]
    if isinstance(value, str) and "integer" in kinds and re.fullmatch(r"\s*-?\d+(\.0*)?\s*", value):
        return int(value.partition(".")[0])
    if isinstance(value, str) and "boolean" in kinds:
        return FLAGS.get(value.strip().lower(), value)
    return value
