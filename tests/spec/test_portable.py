"""The rendering for openapi-generator. These are quick; tests/clients compiles and runs what comes of it."""

from collections import Counter
from copy import deepcopy

import httpx
import pytest
from drf_spectacular.validation import validate_schema
from openapi_schema_validator import OAS30Validator

from games.http.spec.portable import Unportable, for_kotlin, portable
from games.http.spec.portable.nodes import SCHEMAS, reached
from tests.clients.shapes import answers, sample
from tests.support.contract import document

# What the generators write or import beside the models, and do not rename a model for.
TAKEN = {
    *("APIClient", "APIKey", "APIResponse", "BasicAuth", "Configuration", "GenericOpenAPIError"),
    *("ApiClient", "ApiException", "ApiResponse", "JSON", "Pair", "ServerConfiguration", "ServerVariable"),
    *("Authentication", "Client", "Future", "Optional", "QueryParam", "Response"),
    *("BearerToken", "HostConfiguration", "Option", "Task", "TokenBase", "TokenProvider", "Type"),
    *("Duration", "File", "List", "Locale", "Map", "Object", "Set", "Stream", "String", "Uri"),
}
TAKEN_FIELDS = {"additional_properties", "hash_code", "runtime_type", "to_json", "to_map", "to_string"}
ONLY_NULL = {"type": "object", "nullable": True, "enum": [None]}


def ref(name):
    return {"$ref": SCHEMAS + name}


def nodes(value):
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for child in value.values() if isinstance(value, dict) else value:
            yield from nodes(child)


def clashes(rendering):
    """The names that a generated client would declare twice."""
    names = [*TAKEN]
    for name, schema in rendering["components"]["schemas"].items():
        names += [name, f"Nullable{name}", f"NewNullable{name}", *schema.get("x-enum-varnames", [])]
        names += [f"New{name}FromValue"] if "enum" in schema else [f"New{name}", f"New{name}WithDefaults"]
        members = [*TAKEN_FIELDS]
        for field in schema.get("properties", {}):
            members += [field, f"get_{field}", f"get_{field}_ok", f"has_{field}", f"set_{field}"]
        names += [f"{name}.{member}" for member in members]
    return sorted(name for name, count in Counter(names).items() if count > 1)


@pytest.fixture(scope="module")
def rendering():
    return portable(document())


@pytest.fixture
def changed():
    """Renders the document with these fields in a Match, and these schemas beside it."""

    def render(schemas=(), **fields):
        source = deepcopy(document())
        source["components"]["schemas"].update(schemas)
        source["components"]["schemas"]["Match"]["properties"].update(fields)
        return portable(source)

    return render


def test_it_is_served_and_is_valid(server):
    source, rendering = (
        httpx.get(f"{server.url}/api/v1/{name}.json", trust_env=False).json()
        for name in ("openapi", "openapi-portable")
    )
    assert rendering == portable(source)
    assert rendering["openapi"] == "3.0.3"
    validate_schema(rendering)


def test_the_document_is_left_as_it_was():
    source = deepcopy(document())
    portable(source)
    assert source == document()


def test_it_has_every_operation_and_nothing_that_a_generator_refuses(rendering):
    assert {path: set(item) for path, item in rendering["paths"].items()} == {
        path: set(item) for path, item in document()["paths"].items()
    }
    refused = {"oneOf", "not", "const", "discriminator", "links", "x-oai-itemSchema"}
    assert {key for node in nodes(rendering) for key in node} & refused == set()
    # The generator reads a choice between a reference and null as a nullable reference.
    for choice in (node["anyOf"] for node in nodes(rendering) if "anyOf" in node):
        assert choice == [{"$ref": choice[0]["$ref"]}, ONLY_NULL]


@pytest.mark.parametrize("variant", [dict, for_kotlin])
def test_a_validator_of_openapi_3_0_accepts_every_answer_with_its_nulls(rendering, variant):
    rendering = variant(rendering)
    schemas = answers(rendering)
    for place, schema in answers(document()).items():
        validator = OAS30Validator({**schemas[place], "components": rendering["components"]})
        for nulls in (False, True):
            value = sample(schema, document(), nulls)
            assert [error.json_path for error in validator.iter_errors(value)] == [], place


def test_no_name_is_declared_twice(rendering):
    assert clashes(rendering) == []


def test_a_clash_would_be_named(changed):
    fields = {"seat": {"type": "integer"}, "has_seat": {"type": "boolean"}}
    rendering = changed({"Response": {"type": "object", "properties": fields}}, response=ref("Response"))
    assert clashes(rendering) == ["Response", "Response.has_seat"]


def test_every_answer_may_grow_and_requests_stay_strict(rendering):
    schemas = rendering["components"]["schemas"]
    operations = [operation for item in rendering["paths"].values() for operation in item.values()]

    def objects(part):
        names = reached([operation.get(part) for operation in operations], schemas)
        return {
            name: schemas[name]["additionalProperties"] for name in names if "properties" in schemas[name]
        }

    assert [name for name, is_open in objects("responses").items() if not is_open] == []
    assert objects("requestBody")["CreateMatchRequest"] is False
    assert [node for node in nodes(schemas) if "x-extensible-enum" in node and "enum" in node] == []


def test_an_event_has_the_fields_of_every_type(rendering):
    schemas = document()["components"]["schemas"]
    types = schemas["Event"]["discriminator"]["mapping"]
    fields = {field for name in types.values() for field in schemas[name.removeprefix(SCHEMAS)]["properties"]}
    event = rendering["components"]["schemas"]["Event"]
    assert event["properties"].keys() == fields
    assert event["required"] == ["at", "seq", "text", "type"]
    assert event["properties"]["type"]["x-extensible-enum"] == list(types)


def test_two_events_cannot_give_one_name_two_types(changed):
    event = deepcopy(document()["components"]["schemas"]["Event"])
    event["oneOf"].append(ref("ChatEvent"))
    fields = {"type": {"type": "string", "const": "chat"}, "seat": {"type": "string"}}
    with pytest.raises(Unportable, match=r"Event\.seat is .*integer.* but .*string.* in chat"):
        changed({"Event": event, "ChatEvent": {"type": "object", "properties": fields}})


def test_two_answers_of_one_call_are_one_object(rendering):
    responses = rendering["paths"]["/api/v1/matches/{id}/hint"]["post"]["responses"]
    for status in ("200", "202"):
        assert responses[status]["content"]["application/json"]["schema"] == ref("HintOrPending")
    merged = rendering["components"]["schemas"]["HintOrPending"]
    assert merged["properties"].keys() >= {"moves", "retry_after"}
    assert "required" not in merged


NULL = {"type": "null"}
NULLABLE_LEVEL = {"anyOf": [ref("Level"), ONLY_NULL]}
MOOD = {"type": "string", "x-extensible-enum": ["calm"]}


@pytest.mark.parametrize(
    ("field", "expected"),
    [
        ({"type": ["integer", "null"]}, {"type": "integer", "nullable": True}),
        ({"anyOf": [NULL, {"type": "boolean"}]}, {"type": "boolean", "nullable": True}),
        ({"oneOf": [ref("Level"), NULL]}, NULLABLE_LEVEL),
        ({"oneOf": [{"allOf": [ref("Level")]}, ref("NullEnum")]}, NULLABLE_LEVEL),
        ({"type": ["string", "null"], "enum": ["beginner", "medium", "expert", None]}, NULLABLE_LEVEL),
        ({"type": "string", "enum": ["up", "down"]}, ref("MatchExtra")),
        ({"type": "integer", "enum": [4, 2]}, {"type": "integer", "minimum": 2, "maximum": 4}),
        (ref("Mood"), {**MOOD, "description": "Values so far: `calm`."}),
        ({"type": "boolean", "default": False}, {"type": "boolean", "description": "Default: `false`."}),
        ({"oneOf": [{"type": "string"}, {"type": "integer"}]}, {}),
        ({"type": "number"}, {"type": "number", "format": "double"}),
        (ref("NewThing"), ref("CreatedThing")),
    ],
)
def test_a_new_field_is_rendered_by_rule(changed, field, expected):
    thing = {"type": "object", "properties": {"id": {"type": "string"}}}
    rendering = changed({"NullEnum": {"enum": [None]}, "Mood": MOOD, "NewThing": thing}, extra=field)
    assert rendering["components"]["schemas"]["Match"]["properties"]["extra"] == expected
    assert clashes(rendering) == []
