"""The server's OpenAPI documents."""

from functools import cache
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.http.spec.portable import for_kotlin, portable
from games.http.views import AnonymousResource


class Document(AnonymousResource):
    @extend_schema(exclude=True)
    def get(self, request: Request) -> Response:
        return Response(_document())


class PortableDocument(AnonymousResource):
    @extend_schema(exclude=True)
    def get(self, request: Request) -> Response:
        return Response(_portable_document())


class KotlinDocument(AnonymousResource):
    @extend_schema(exclude=True)
    def get(self, request: Request) -> Response:
        return Response(_kotlin_document())


@cache
def _kotlin_document() -> Any:
    return for_kotlin(_portable_document())


@cache
def _portable_document() -> Any:
    return portable(_document())


@cache
def _document() -> Any:
    from drf_spectacular.generators import SchemaGenerator

    return SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
