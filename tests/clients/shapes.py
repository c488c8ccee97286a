"""Reading an OpenAPI 3.1 document's schemas, and making values that fit them."""

SCALARS = {"boolean": True, "number": 0.5, "null": None}
FORMATS = {
    "date-time": "2026-01-02T03:04:05.678Z",
    "date": "2026-01-02",
    "uuid": "b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64",
    "uri": "https://example.org/page",
}


def forms(schema, document):
    """The plain schemas that this one allows, with no references or unions at their top."""
    if "$ref" in schema:
        inner = [document["components"]["schemas"][schema["$ref"].rpartition("/")[2]]]
    elif isinstance(schema.get("type"), list):
        return [{**schema, "type": kind} for kind in schema["type"]]
    else:
        inner = [each for key in ("allOf", "oneOf", "anyOf") for each in schema.get(key, [])]
    return [form for each in inner for form in forms(each, document)] or [schema]


def answers(document):
    """The schema of every JSON answer, by its path, method and status."""
    return {
        (path, method, status): body["schema"]
        for path, methods in document["paths"].items()
        for method, operation in methods.items()
        for status, response in operation["responses"].items()
        for media_type, body in response.get("content", {}).items()
        if media_type.endswith(("/json", "+json"))
    }


def sample(schema, document, nulls):
    """A value with every field, and with null wherever it may stand if `nulls`, or else nowhere."""
    choices = sorted(forms(schema, document), key=lambda form: (form.get("type") == "null") != nulls)
    return _sample_of(choices[0], document, nulls)


def _sample_of(form, document, nulls):
    if "const" in form:
        return form["const"]
    kind = form.get("type")
    if kind != "null" and (values := form.get("enum") or form.get("x-extensible-enum")):
        return values[0]
    match kind:
        case "object":
            fields = form.get("properties") or {"key": form.get("additionalProperties")}
            typed = {name: field for name, field in fields.items() if isinstance(field, dict)}
            return {name: sample(field, document, nulls) for name, field in typed.items()}
        case "array":
            # An item of each form, which puts every type of event in a list of events.
            items = [item for item in forms(form["items"], document) if item.get("type") != "null"]
            return [_sample_of(item, document, nulls) for item in items]
        case "integer":
            return max(form.get("minimum", 1), 1)
        case "string" | None:
            return FORMATS.get(form.get("format"), "Șeptică")
    return SCALARS[kind]
