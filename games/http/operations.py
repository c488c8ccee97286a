"""The `operation` decorator, which validates a view method's input and describes it for OpenAPI."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import wraps
from typing import Any, TypeVar, cast

from django.http import HttpResponseBase
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.http.content import JSON
from games.http.input.decks import DeckQuery
from games.http.input.forms import Form, parameters_of
from games.http.problems import mark_language
from games.http.views import Resource

F = TypeVar("F", bound=Callable[..., Any])


@dataclass(frozen=True)
class Answer:
    about: str
    example: Any = None
    """None for an answer with no body."""
    shape: Any = None
    """The body's type. The default is the first type in the method's return annotation."""
    media_type: str = JSON
    headers: Mapping[str, str] | None = None
    also_as: Sequence[str] = ()
    """Other media types under which the same body can be served."""


@dataclass(frozen=True)
class Operation:
    answers: Mapping[int, Answer]
    errors: Sequence[Exception]
    translated: bool


def operation(
    name: str,
    summary: str,
    *,
    tag: str,
    answers: Mapping[int, Answer],
    body: tuple[type[Form], Any] | None = None,
    query: type[Form] = Form,
    parameters: Sequence[Any] = (),
    errors: Sequence[Exception] = (),
    translated: bool = False,
) -> Callable[[F], F]:
    """Declare a view method as an operation of the API.

    The method finds its validated input in `self.query` and `self.body`. Data that it returns is sent with
    the first status in `answers`. Its docstring becomes the operation's description.

    `body` is a form and an example for it. `errors` has an example of each error specific to this
    operation. `translated` says that its answers are worded by `Accept-Language`, as all errors are.
    """
    status, form = next(iter(answers)), body[0] if body else Form
    # These two forms have no defaults, so an empty query need not be validated. That saves time on every
    # move.
    query_has_defaults = query not in (Form, DeckQuery)

    def decorate(method: F) -> F:
        takes_body = method.__name__ in ("post", "put", "patch")

        @wraps(method)
        def run(view: Resource, request: Request, **path: Any) -> HttpResponseBase:
            context = {"request": request, "view": view}
            given = parameters_of(request._request)
            view.query = query.read(given, context) if given or query_has_defaults else {}
            view.body = form.read(request.data, context) if takes_body else {}
            result = method(view, request, **path)
            response = result if isinstance(result, HttpResponseBase) else Response(result, status)
            if translated or "language" in vars(view):
                mark_language(response, view.language)
            return response

        vars(run)["operation"] = Operation(answers, errors, translated)
        describe = extend_schema(
            operation_id=name,
            summary=summary,
            tags=[tag],
            parameters=[*parameters, *([] if query is Form else [query])],
            request=body and form,
            examples=[OpenApiExample("Example", body[1], request_only=True)] if body else None,
            responses={},
        )
        return cast(F, describe(run))

    return decorate
