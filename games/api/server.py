"""The server's health and its OpenAPI document."""

from functools import cache
from typing import Any

from django.conf import settings
from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request

from games import redis_link
from games.api.base import Resource, answer
from games.api.spec.operations import Answer, operation
from games.api.spec.shapes import Shape
from games.models import Match


class Health(Shape):
    """A server that can store moves."""

    status = s.CharField(
        help_text="`ok`, or `degraded` while Redis is down: computers wait, and streams lag."
    )


class Healthz(Resource):
    needs_token = reads_token = False

    @operation(
        "get_health",
        "Health",
        tag="server",
        token="unused",
        answers={200: Answer("The database answers.", Health, {"status": "ok"})},
    )
    def get(self, request: Request) -> HttpResponse:
        """For load balancers and monitors. It is 503 while the database is down."""
        Match.objects.exists()
        whole = not settings.REDIS_URL or redis_link.ask(lambda redis: redis.ping())
        return answer({"status": "ok" if whole else "degraded"})


class Document(Resource):
    needs_token = reads_token = False

    @extend_schema(exclude=True)
    def get(self, request: Request) -> HttpResponse:
        return answer(_document())


@cache
def _document() -> Any:
    from drf_spectacular.generators import SchemaGenerator

    return SchemaGenerator(urlconf="games.api.urls").get_schema(public=True)  # type: ignore[no-untyped-call]
