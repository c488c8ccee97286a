"""One decorator that describes an operation whole: its id, its examples and all its errors."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from drf_spectacular.utils import OpenApiExample, OpenApiParameter, OpenApiResponse, extend_schema

from games.api.input.fields import Form
from games.api.problems import MEDIA_TYPE, STATUS
from games.api.spec import examples, shapes

F = TypeVar("F", bound=Callable[..., Any])
Token = Literal["required", "optional", "unused"]

_SECURITY: dict[Token, list[Any]] = {
    "required": [{"token": []}],
    "optional": [{"token": []}, {}],
    "unused": [{}],
}
_BODY_ERRORS = ("malformed", "unsupported_media_type")

MATCH_ID = OpenApiParameter("id", {"type": "string", "format": "uuid"}, "path", description="The match's id.")


@dataclass(frozen=True)
class Answer:
    about: str
    shape: Any = None
    example: Any = None
    media_type: str = "application/json"


def a_match(example: Any = None) -> Answer:
    return Answer("The match as you now see it.", shapes.Match, example or examples.match())


def operation(
    name: str,
    summary: str,
    *,
    tag: str,
    answers: Mapping[int, Answer],
    body: tuple[type[Form], Any] | None = None,
    parameters: Sequence[Any] = (),
    errors: Sequence[str] = (),
    token: Token = "required",
) -> Callable[[F], F]:
    """The method's docstring is the description. `body` is a form and an example of it."""

    def describe(method: F) -> F:
        codes = ["invalid", *errors, "too_large", "rate_limited", "internal", "unavailable"]
        codes += _BODY_ERRORS if method.__name__ in ("post", "patch") else ()
        codes += ["unauthenticated"] if token != "unused" else []
        codes += ["not_found"] if MATCH_ID in parameters else []
        responses = {
            (status, found.media_type): _response(status, found) for status, found in answers.items()
        }
        responses |= {
            (status, MEDIA_TYPE): _errors(status, codes) for status in {STATUS[code] for code in codes}
        }
        return extend_schema(
            operation_id=name,
            summary=summary,
            tags=[tag],
            auth=_SECURITY[token],
            parameters=list(parameters),
            request=body and body[0],
            examples=[OpenApiExample("Example", body[1], request_only=True)] if body else None,
            responses=dict(sorted(responses.items())),
        )(method)

    return describe


def _response(status: int, answer: Answer) -> OpenApiResponse:
    example = OpenApiExample("Example", answer.example, media_type=answer.media_type, status_codes=[status])
    return OpenApiResponse(answer.shape, answer.about, [example] if answer.shape else [])


def _errors(status: int, codes: Sequence[str]) -> OpenApiResponse:
    own = [code for code in dict.fromkeys(codes) if STATUS[code] == status]
    shown = [
        OpenApiExample(code, examples.problem(code), media_type=MEDIA_TYPE, status_codes=[status])
        for code in own
    ]
    return OpenApiResponse(shapes.Problem, " or ".join(f"`{code}`" for code in own), shown)
