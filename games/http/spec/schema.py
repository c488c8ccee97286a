"""Describes an `operation` to drf-spectacular. Answers come from its types, and security from its view."""

import re
from collections.abc import Callable
from copy import deepcopy
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ResolvedComponent
from rest_framework.fields import empty
from rest_framework.permissions import AllowAny, IsAuthenticatedOrReadOnly

from games.engine.shapes.kinds import ClosedSet, OpenSet
from games.http import wording
from games.http.input.fields import Choice
from games.http.operations import Answer, Operation
from games.http.problems import MEDIA_TYPE, STATUS, ProblemView
from games.http.spec import examples
from games.http.spec.types import Json, schema_of, with_description
from games.language import languages

_RETRY_AFTER = "Seconds to wait before asking again."


class Schema(AutoSchema):
    view: Any

    def get_operation(self, path: str, *args: Any, **kwargs: Any) -> Any:
        described_operation = super().get_operation(path, *args, **kwargs)
        if described_operation and self._operation:
            # Lines are joined, because a docstring's line breaks would show in generated clients' comments.
            about = re.sub(r"(?<!\n)\n(?!\n)", " ", described_operation["description"])
            described_operation |= {"description": about, "security": self.get_auth()}
            for parameter in described_operation.get("parameters", []):
                # drf-spectacular moves a description up to its parameter, which leaves a needless `allOf`.
                if parameter["schema"].keys() == {"allOf"}:
                    [parameter["schema"]] = parameter["schema"]["allOf"]
            if self._operation.translated:
                described_operation.setdefault("parameters", []).append(_accept_language_parameter())
        return described_operation

    def get_auth(self) -> list[Any]:
        schemes: list[Any] = [
            {name: []} for each in self.view.authentication_classes for name in each.schemes
        ]
        open_to_all = {AllowAny, IsAuthenticatedOrReadOnly} if self.method == "GET" else {AllowAny}
        return [*schemes, {}] if schemes and open_to_all & set(self.view.permission_classes) else schemes

    def get_override_parameters(self) -> list[Any]:
        return list(getattr(self.view, "path_parameters", ()))

    @property
    def _handler(self) -> Any:
        return getattr(self.view, self.method.lower())

    @property
    def _operation(self) -> Operation | None:
        return getattr(self._handler, "operation", None)

    def _get_response_bodies(self, direction: Any = "response") -> Any:
        if self._operation is None:
            return super()._get_response_bodies(direction)
        responses = {status: self._answer(answer) for status, answer in self._operation.answers.items()}
        by_status: dict[int, Json] = {}
        for error in (*self._operation.errors, *self._common_errors()):
            problem = wording.problem_for(error)
            assert problem is not None, f"{error!r} has no wording"
            by_status.setdefault(STATUS[problem.code], {}).setdefault(problem.code, problem.body("en"))
        responses |= {status: self._errors(problems) for status, problems in by_status.items()}
        for status in responses.keys() & {202, 429, 503}:
            responses[status]["headers"] = {"Retry-After": _header(_RETRY_AFTER, "integer")}
        return {str(status): responses[status] for status in sorted(responses)}

    def _common_errors(self) -> list[Exception]:
        errors = list(examples.ERRORS_OF_ANY_OPERATION)
        errors += examples.ERRORS_WITH_A_BODY if self.method in ("POST", "PUT", "PATCH") else ()
        errors += examples.ERRORS_WITH_A_TOKEN if self.view.authentication_classes else ()
        return errors + list(self.view.refusals)

    def _answer(self, answer: Answer) -> Json:
        response: Json = {"description": answer.about}
        if answer.example is not None:
            shape = answer.shape or _first_union_member(get_type_hints(self._handler)["return"])
            shown = {
                "schema": schema_of(shape, self._register),
                "examples": {"Example": {"value": answer.example}},
            }
            response["content"] = {kind: deepcopy(shown) for kind in (answer.media_type, *answer.also_as)}
        if answer.headers:
            response["headers"] = {name: _header(about, "string") for name, about in answer.headers.items()}
        return response

    def _errors(self, problems: Json) -> Json:
        for code, body in problems.items():
            self.registry.register_on_missing(
                ResolvedComponent(code, "examples", {"summary": code, "value": body}, code)
            )
        shown = {code: {"$ref": f"#/components/examples/{code}"} for code in problems}
        return {
            "description": " or ".join(f"`{code}`" for code in problems),
            "content": {MEDIA_TYPE: {"schema": schema_of(ProblemView, self._register), "examples": shown}},
            "x-error-codes": list(problems),
        }

    def _register(self, name: str, make: Callable[[], Json]) -> Json:
        component = ResolvedComponent(name, ResolvedComponent.SCHEMA, object=name)
        if component not in self.registry:
            component.schema = make()
            self.registry.register(component)
        return dict(component.ref)

    def _map_serializer_field(self, field: Any, direction: Any, bypass_extensions: bool = False) -> Any:
        if isinstance(field, Choice):
            among = field.among if isinstance(field.among, ClosedSet) else OpenSet(field.among)
            schema = schema_of(Annotated[str, among], self._register)
        else:
            schema = super()._map_serializer_field(field, direction, bypass_extensions)
            schema.pop("description", None)
        # A default is given in words. With the `default` keyword, openapi-typescript makes the field
        # required, and other generators always send it.
        schema.pop("default", None)
        about = [field.help_text, schema.get("description"), _describe_default(field.default)]
        return with_description(schema, " ".join(filter(None, about))) if any(about) else schema


def _first_union_member(kind: Any) -> Any:
    return get_args(kind)[0] if get_origin(kind) in (Union, UnionType) else kind


def _describe_default(default: Any) -> str | None:
    if default is empty or default is None or callable(default):
        return None
    return f"`{str(default).lower()}` if absent."


def _header(about: str, kind: str) -> Json:
    return {"description": about, "required": True, "schema": {"type": kind}}


def _accept_language_parameter() -> Json:
    codes = ", ".join(f"`{code}`" for code in languages())
    about = f"One of {codes}, or a list as browsers send it. `Content-Language` says which you got."
    return {"in": "header", "name": "Accept-Language", "schema": {"type": "string"}, "description": about}
