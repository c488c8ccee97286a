"""Checks every answer against openapi.yaml. Unlike the document itself, it refuses undocumented fields."""

import re
from functools import cache

import jsonschema_rs
import yaml

from tests.support.processes import ROOT

DOCUMENT_PATHS = {f"/api/v1/openapi{rendering}.json" for rendering in ("", "-portable", "-kotlin")}
PROBLEM = {"$ref": "#/components/schemas/Problem"}


@cache
def document():
    return yaml.load((ROOT / "openapi.yaml").read_text(encoding="utf-8"), Loader=yaml.CSafeLoader)


@cache
def _closed_schemas():
    schemas = {
        name: {**schema, "additionalProperties": False} if "properties" in schema else schema
        for name, schema in document()["components"]["schemas"].items()
    }
    return {**schemas, "UnknownEvent": False}


@cache
def _validator(reference):
    schema = {"$ref": reference, "components": {"schemas": _closed_schemas()}}
    return jsonschema_rs.Draft202012Validator(schema, validate_formats=True)


@cache
def _routes():
    return [(re.compile(re.sub(r"\{\w+\}", "[^/]+", path)), path) for path in document()["paths"]]


def check_shape(name, value):
    _validator(f"#/components/schemas/{name}").validate(value)


def check_detail(problem):
    """A `detail` is shown to players. Only one that quotes the caller's wrong input may hold an id."""
    if problem["code"] not in ("invalid", "malformed", "unsupported_media_type"):
        assert not re.search(r"[0-9a-f]{8}-?[0-9a-f]{4}-?[0-9a-f]{4}|/api/docs", problem["detail"]), problem


def operation_of(method, path):
    templates = [template for pattern, template in _routes() if pattern.fullmatch(path.rstrip("/"))]
    # `/matches/join` also fits `/matches/{id}`.
    template = min(templates, key=lambda each: each.count("{"), default=None)
    return template and document()["paths"][template].get(method.lower())


def check_response(response):
    request, status = response.request, response.status_code
    path = request.url.raw_path.decode().partition("?")[0]
    if request.method in ("OPTIONS", "HEAD") or not path.startswith(("/api/v1/", "/healthz")):
        return
    if path in DOCUMENT_PATHS:
        return
    media_type = response.headers.get("Content-Type", "").partition(";")[0]
    operation = operation_of(request.method, path)
    if operation is None or status == 500:
        assert (status, media_type) in [(each, "application/problem+json") for each in (404, 405, 500)]
        response.read()
        check_shape("Problem", response.json())
        check_detail(response.json())
        return
    assert str(status) in operation["responses"], f"{operation['operationId']} does not document {status}"
    documented = operation["responses"][str(status)]
    for header in documented.get("headers", {}):
        assert header in response.headers
    if "content" not in documented:
        assert response.read() == b""
        return
    schema = documented["content"][media_type]["schema"]
    if (
        media_type in ("text/event-stream", "application/x-ndjson", "text/plain", "text/csv")
        or schema.get("format") == "binary"
    ):
        return
    response.read()
    _validator(schema["$ref"]).validate(response.json())
    if schema == PROBLEM:
        problem = response.json()
        check_detail(problem)
        assert problem["status"] == status
        assert f"`{problem['code']}`" in documented["description"], f"{problem['code']} is not documented"
