"""What all views share: the caller, their limits, the request's input and the answer's form."""

from typing import Any, NoReturn

import msgspec
from django.core.exceptions import TooManyFieldsSent
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from rest_framework.request import Request
from rest_framework.views import APIView

from games import selectors
from games.api import authentication, wording
from games.api.input.documents import read_json
from games.api.input.fields import Form, refuse
from games.api.middleware import language_of
from games.api.problems import Problem, printable
from games.engine.refusals import NotYourTurn, StaleTurn
from games.language import Language, Text
from games.limits import rates
from games.limits.address import address_of
from games.page import Page


def answer(data: object, status: int = 200) -> HttpResponse:
    return HttpResponse(msgspec.json.encode(data), "application/json", status)


class Resource(APIView):
    needs_token = True
    reads_token = True
    """False where a token means nothing, so that a dead one in a client's headers does no harm."""
    query_forms: dict[str, type[Form]] = {}
    """By HTTP method. Any other method takes no query parameter."""

    viewer: str | None = None
    query: dict[str, Any]

    @property
    def player(self) -> str:
        if self.viewer is None:
            raise Problem("unauthenticated", authentication.NO_TOKEN)
        return self.viewer

    @property
    def language(self) -> Language:
        return language_of(self.request._request)

    @property
    def address(self) -> str:
        return address_of(self.request._request)

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        try:
            return super().dispatch(request, *args, **kwargs)
        finally:
            # DRF's view and request each refer to themselves. Left so, they and the match that they hold
            # would wait for the garbage collector, whose pauses every table feels.
            getattr(self.request, "parser_context", {}).clear()
            vars(self).clear()

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        """In place of DRF's content negotiation, permissions and throttles: there is one format, the
        services know who may do what, and DRF's throttles race and count per process."""
        method = "GET" if request.method == "HEAD" else str(request.method)
        if method not in self.allowed_methods:
            return
        try:
            self.viewer = self.identify(request)
        finally:
            if self.viewer:
                rates.spend("requests", self.viewer)
            else:
                rates.spend("anonymous_requests", self.address)
        if self.needs_token and self.viewer is None:
            raise Problem("unauthenticated", authentication.NO_TOKEN)
        self.query = self.query_forms.get(method, Form).read(self.parameters())

    def identify(self, request: Request) -> str | None:
        return authentication.token_holder(request._request) if self.reads_token else None

    def parameters(self) -> dict[str, str]:
        request = self.request._request
        if not request.META.get("QUERY_STRING"):
            return {}
        try:
            given = dict(request.GET.lists())
        except TooManyFieldsSent:
            refuse(Text("There are too many query parameters.", "Sunt prea mulți parametri."))
        for name, values in given.items():
            if len(values) > 1:
                refuse(Text("Given twice.", "Apare de două ori."), printable(name))
        # `_` is the usual name of a cache-buster.
        return {name: values[0] for name, values in given.items() if name != "_"}

    def document(self) -> Any:
        request = self.request._request
        kind = request.content_type or "application/json"
        if request.body.strip() and kind != "application/json" and not kind.endswith("+json"):
            text = Text(
                "The body is sent as {kind}. Send JSON, with “Content-Type: application/json”.",
                "Corpul este trimis ca {kind}. Trimite JSON, cu „Content-Type: application/json”.",
            )
            raise Problem("unsupported_media_type", text.format(kind=printable(kind)))
        return read_json(request.body)

    def body(self, form: type[Form] = Form) -> dict[str, Any]:
        return form.read(self.document())

    def match(self, page: Page, status: int = 200) -> HttpResponse:
        return answer(page.match_for(self.viewer), status)

    def options(self, request: Any, *args: Any, **kwargs: Any) -> Any:
        return HttpResponse(status=204)

    def http_method_not_allowed(self, request: Any, *args: Any, **kwargs: Any) -> Any:
        text = Text("This path takes only: {methods}.", "Această cale acceptă doar: {methods}.")
        detail = text.format(methods=", ".join(self.allowed_methods))
        return Problem("method_not_allowed", detail).response(self.language)

    def handle_exception(self, exc: Exception) -> NoReturn:
        """The middleware turns errors into problems. Two of them carry the match, which is added here."""
        if isinstance(exc, StaleTurn | NotYourTurn) and (problem := wording.problem_for(exc)):
            problem.members["match"] = selectors.match(self.kwargs["id"], self.viewer).match_for(self.viewer)
            raise problem from None
        raise exc
