"""The server's health and its OpenAPI document."""

from functools import cache
from typing import Annotated, Any, TypedDict

from django.conf import settings
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.http.operations import Answer, operation
from games.http.spec.portable import for_kotlin, portable
from games.http.views import AnonymousResource
from games.models import Match
from games.storage import redis_link


class HealthView(TypedDict):
    """A server that can store moves."""

    status: Annotated[str, "`ok`, or `degraded` while Redis is down: computers wait, and streams lag."]


class Healthz(AnonymousResource):
    @operation(
        "get_health",
        "Health",
        tag="server",
        answers={200: Answer("The database answers.", {"status": "ok"})},
    )
    def get(self, request: Request) -> HealthView:
        """For load balancers and monitors. It is 503 while the database is down."""
        Match.objects.exists()
        whole = not settings.REDIS_URL or redis_link.ask(lambda redis: redis.ping())
        return {"status": "ok" if whole else "degraded"}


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
