"""openapi.yaml is current, valid, and enough to write a client from."""

import csv
import json
import re

import httpx
import jsonschema_rs
import pytest
import yaml

from games.http.problems import STATUS
from games.urls import urlpatterns
from tests.spec.breaks import resolved
from tests.support.contract import check_shape, document
from tests.support.processes import clean_env, septica

SCHEMAS = document()["components"]["schemas"]
OPERATIONS = [operation for methods in document()["paths"].values() for operation in methods.values()]
every_operation = pytest.mark.parametrize("operation", OPERATIONS, ids=lambda each: each["operationId"])


def test_the_file_is_what_make_spec_writes_with_no_warning(tmp_path):
    done = septica("spectacular", "--validate", "--fail-on-warn", env=clean_env(SEPTICA_DATA_DIR=tmp_path))
    assert done.stderr == ""
    is_current = yaml.load(done.stdout, Loader=yaml.CSafeLoader) == document()
    assert is_current, "openapi.yaml is stale: run `make spec`"


def test_the_server_serves_the_same_document(server):
    assert httpx.get(f"{server.url}/api/v1/openapi.json", trust_env=False).json() == document()


def test_every_route_is_in_it():
    routes = {"/" + re.sub(r"<\w+:(\w+)>", r"{\1}", str(route.pattern)) for route in urlpatterns}
    assert {route for route in routes if not route.endswith(".json")} == set(document()["paths"])


@every_operation
def test_an_operation_is_named_and_described(operation):
    assert re.fullmatch(r"[a-z]+(_[a-z]+){0,2}", operation["operationId"])
    assert operation["summary"]
    assert operation["description"].endswith(".")
    assert operation["tags"][0] in [tag["name"] for tag in document()["tags"]]
    for part in (*operation.get("parameters", []), *operation["responses"].values()):
        assert part["description"]


@every_operation
def test_every_body_has_examples_that_fit_its_schema(operation):
    for body in (operation.get("requestBody", {}), *operation["responses"].values()):
        for media_type, media in body.get("content", {}).items():
            assert media["examples"]
            for example in media["examples"].values():
                value = resolved(document(), example)["value"]
                if "x-oai-itemSchema" in media:
                    check_shape("Update", json.loads(re.search("^data: (.*)", value, re.MULTILINE)[1]))
                elif media_type in ("application/x-ndjson", "text/plain"):
                    check_shape("MatchRecord", json.loads(value))
                elif media_type == "text/csv":
                    header, row = csv.reader(value.splitlines())
                    assert (media["schema"]["type"], len(row)) == ("string", len(header))
                elif media_type in ("image/png", "application/octet-stream"):
                    assert media["schema"] == {"type": "string", "format": "binary"}
                else:
                    check_shape(media["schema"]["$ref"].rpartition("/")[2], value)


@every_operation
def test_an_operation_lists_its_errors_with_an_example_of_each(operation):
    codes = set()
    for status, response in operation["responses"].items():
        if int(status) >= 400:
            examples = response["content"]["application/problem+json"]["examples"].values()
            shown = [resolved(document(), example)["value"] for example in examples]
            assert [problem["code"] for problem in shown] == response["x-error-codes"]
            assert {problem["status"] for problem in shown} == {int(status)}
            codes.update(response["x-error-codes"])
    assert codes >= {"invalid", "rate_limited", "internal", "unavailable"}
    assert ("unauthenticated" in codes) == bool(operation["security"])
    assert "requestBody" not in operation or codes >= {"malformed", "too_large", "unsupported_media_type"}


def test_every_error_code_belongs_to_an_operation():
    responses = [response for operation in OPERATIONS for response in operation["responses"].values()]
    listed = {code for response in responses for code in response.get("x-error-codes", [])}
    # A method that a path lacks is no operation.
    assert listed == set(STATUS) - {"method_not_allowed"}


def test_schemas_are_valid_and_make_good_classes():
    for name, schema in SCHEMAS.items():
        assert re.fullmatch(r"([A-Z][a-z]+)+", name)
        assert not re.search("Enum|Serializer|Patched|Inline", name)
        assert schema.get("description"), name
        jsonschema_rs.meta.validate(schema)


def test_events_are_a_union_told_apart_by_type():
    event = SCHEMAS["Event"]
    mapping = event["discriminator"]["mapping"]
    assert [member["$ref"] for member in event["oneOf"]] == [
        *mapping.values(),
        "#/components/schemas/UnknownEvent",
    ]
    for kind, reference in mapping.items():
        assert resolved(document(), {"$ref": reference})["properties"]["type"]["const"] == kind


def test_an_unknown_event_fits_the_union_and_a_broken_known_one_does_not():
    union = jsonschema_rs.Draft202012Validator({**SCHEMAS["Event"], "components": {"schemas": SCHEMAS}})
    event = {"seq": 1, "at": "2026-01-01T00:00:00Z", "text": "Noroc!"}
    assert union.is_valid({**event, "type": "chat"})
    assert not union.is_valid({**event, "type": "move_made"})


def test_links_lead_to_operations_and_their_parameters():
    by_name = {operation["operationId"]: operation for operation in OPERATIONS}
    assert len(by_name) == len(OPERATIONS)
    for link in document()["components"]["links"].values():
        known = {parameter["name"] for parameter in by_name[link["operationId"]].get("parameters", [])}
        assert set(link.get("parameters", {})) <= known
