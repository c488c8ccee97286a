"""What would break a client of one OpenAPI document when it meets the server of another.

The new server must take all that the old one took, and send only what the old one could have, apart from
new fields, event types and error codes, which clients are told to skip.
"""

from dataclasses import dataclass, field
from math import inf

FLOORS = ("minimum", "exclusiveMinimum", "minLength", "minItems")
CEILINGS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")
PROMISES = ("format", "pattern", "multipleOf", "uniqueItems", "contentMediaType")


def breaks(old, new):
    return sorted(set(Comparison(old, new).operations()))


def resolved(document, part):
    """Without `$ref`, and without the one-member `allOf` that gives a reference a description."""
    if "$ref" in part:
        *_, kind, name = part["$ref"].split("/")
        inner = {"title": name, **document["components"][kind][name]}
    elif "allOf" in part:
        [inner] = part["allOf"]
    else:
        return part
    return resolved(document, inner) | {key: part[key] for key in part.keys() - {"$ref", "allOf"}}


def alternatives(document, schema):
    """The forms that a value can take, by JSON type, and events by their `type` too."""
    schema = resolved(document, schema)
    if members := schema.get("oneOf") or schema.get("anyOf"):
        return {kind: form for member in members for kind, form in alternatives(document, member).items()}
    if event := schema.get("properties", {}).get("type", {}).get("const"):
        return {f"event {event}": schema}
    types = schema.get("type", "anything")
    return dict.fromkeys([types] if isinstance(types, str) else types, schema)


def _parameters(operation):
    return {f"{each['in']} parameter {each['name']}": each for each in operation.get("parameters", [])}


def _credentials(operation):
    return {" and ".join(way) or "no token" for way in operation.get("security") or [{}]}


def _gone(where, what, old, new):
    return [f"{where}: {what} {name} was removed" for name in old if name not in new]


@dataclass
class Comparison:
    old: dict
    new: dict
    seen: set = field(default_factory=set)

    def operations(self):
        for path, methods in self.old["paths"].items():
            for method, old in methods.items():
                if new := self.new["paths"].get(path, {}).get(method):
                    yield from self.operation(old["operationId"], old, new)
                else:
                    yield f"{method.upper()} {path} was removed"
        for name, old in self.old["components"]["securitySchemes"].items():
            new = self.new["components"]["securitySchemes"].get(name, {})
            if any(old.get(key) != new.get(key) for key in ("type", "scheme", "in", "name")):
                yield f"the security scheme {name} changed"

    def operation(self, where, old, new):
        # Generators make the function's name of one, and its module's of the other.
        for key in ("operationId", "tags"):
            if old[key] != new[key]:
                yield f"{where}: {key} changed"
        yield from _gone(where, "access with", _credentials(old), _credentials(new))
        yield from self.inputs(where, _parameters(old), _parameters(new))
        was, now = old.get("requestBody", {}), new.get("requestBody", {})
        if now.get("required") and not was.get("required"):
            yield f"{where}: the body is newly required"
        yield from self.content(f"{where} body", was, now, sent=True)
        yield from _gone(where, "status", old["responses"], new["responses"])
        for status, response in new["responses"].items():
            if status in old["responses"]:
                yield from self.response(f"{where} {status}", old["responses"][status], response)
            elif status < "400":
                yield f"{where}: status {status} is a new way to succeed"

    def inputs(self, where, old, new):
        yield from _gone(where, "the", old, new)
        for name, now in new.items():
            if now.get("required") and not old.get(name, {}).get("required"):
                yield f"{where}: the {name} is newly required"
            if name in old:
                yield from self.schema(f"{where} {name}", old[name]["schema"], now["schema"], sent=True)

    def response(self, where, old, new):
        yield from _gone(where, "error code", old.get("x-error-codes", []), new.get("x-error-codes", []))
        yield from _gone(where, "header", old.get("headers", {}), new.get("headers", {}))
        for name, was in old.get("headers", {}).items():
            now = new.get("headers", {}).get(name, was)
            if was.get("required") and not now.get("required"):
                yield f"{where}: header {name} is newly optional"
            yield from self.schema(f"{where} {name}", was["schema"], now["schema"], sent=False)
        yield from self.content(where, old, new, sent=False)

    def content(self, where, old, new, sent):
        old, new = old.get("content", {}), new.get("content", {})
        yield from _gone(where, "media type", old, new)
        for kind in old.keys() & new.keys():
            yield from self.inner(where, ("schema", "x-oai-itemSchema"), old[kind], new[kind], sent)

    def inner(self, where, keys, old, new, sent):
        for key in old.keys() & keys:
            yield from self.schema(where, old[key], new.get(key, {}), sent)

    def schema(self, where, old, new, sent):
        """`sent` is true of what the client sends. A named schema is compared once in each direction."""
        if "$ref" in old and old == new:
            if (old["$ref"], sent) in self.seen:
                return
            self.seen.add((old["$ref"], sent))
        was, now = alternatives(self.old, old), alternatives(self.new, new)
        for kind in was.keys() - now.keys():
            if sent or kind != "null":
                yield f"{where}: can no longer be {kind}"
        for kind in now.keys() - was.keys():
            if not sent and not kind.startswith("event "):
                yield f"{where}: can now be {kind}"
        for kind in was.keys() & now.keys() - {"null"}:
            name = was[kind].get("title")
            if name and name != now[kind].get("title"):
                yield f"{where}: the schema {name}, a class in generated clients, was renamed"
            here = name or where
            yield from _values(here, was[kind], now[kind], sent)
            yield from self.fields(here, was[kind], now[kind], sent)
            yield from self.inner(here, ("items", "contentSchema"), was[kind], now[kind], sent)

    def fields(self, where, old, new, sent):
        was, now = old.get("properties", {}), new.get("properties", {})
        yield from _gone(where, "field", was, now)
        for name in was.keys() & now.keys():
            yield from self.schema(f"{where}.{name}", was[name], now[name], sent)
        before, after = set(old.get("required", [])), set(new.get("required", []))
        for name in after - before if sent else (before - after) & now.keys():
            yield f"{where}: field {name} is newly {'required' if sent else 'optional'}"
        if sent and new.get("additionalProperties") is False and old.get("additionalProperties", True):
            yield f"{where}: other fields are newly refused"


def _values(where, old, new, sent):
    for key in ("enum", "x-extensible-enum", "x-enum-varnames"):
        if key in old and (key in new or key != "enum"):
            yield from _gone(where, "value", old[key], new.get(key, []))
    # Whatever `narrow` allows, `wide` must.
    narrow, wide = (old, new) if sent else (new, old)
    change = "narrowed" if sent else "widened"
    # A generated client raises on an enum value that it does not know.
    if "enum" in wide and not ("enum" in narrow and set(narrow["enum"]) <= set(wide["enum"])):
        yield f"{where}: enum was {change}"
    changed = [key for key in FLOORS if wide.get(key, -inf) > narrow.get(key, -inf)]
    changed += [key for key in CEILINGS if wide.get(key, inf) < narrow.get(key, inf)]
    changed += [key for key in (*PROMISES, "const") if key in wide and wide[key] != narrow.get(key)]
    yield from (f"{where}: {key} was {change}" for key in changed)
