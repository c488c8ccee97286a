"""DRF's parser, renderer and content negotiation for JSON."""

from collections.abc import Iterable, Mapping
from typing import IO, Any

import msgspec
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from games.http.input.json_reader import read_json
from games.http.problems import Problem, printable
from games.language import Text

JSON = "application/json"

_ENCODED = Text("The body is sent with “Content-Encoding: {encoding}”. Send it uncompressed.")
_NOT_JSON = Text("The body is sent as {kind}. Send JSON, with “Content-Type: application/json”.")


class JsonParser(BaseParser):
    media_type = JSON

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        return read_json(stream.read())


class JsonRenderer(BaseRenderer):
    media_type, format, charset = JSON, "json", None

    def render(
        self, data: Any, accepted_media_type: str | None = None, renderer_context: Any = None
    ) -> bytes:
        return b"" if data is None else msgspec.json.encode(data, enc_hook=str)


class Negotiation(DefaultContentNegotiation):
    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        """Choose a renderer. If the view has only one, it is used whatever the `Accept` header says."""
        first, *others = renderers
        if not others:
            return first, first.media_type
        return super().select_renderer(request, [first, *others], format_suffix)

    def select_parser(self, request: Request, parsers: Iterable[BaseParser]) -> BaseParser | None:
        encoding = request.META.get("HTTP_CONTENT_ENCODING", "").strip()
        if encoding.lower() not in ("", "identity"):
            raise Problem("unsupported_media_type", _ENCODED.format(encoding=printable(encoding)))
        kind = request._request.content_type or JSON
        if kind.endswith("+json"):
            kind = JSON
        for parser in parsers:
            if parser.media_type in (kind, "*/*") or not request._request.body.strip():
                return parser
        raise Problem("unsupported_media_type", _NOT_JSON.format(kind=printable(kind)))
