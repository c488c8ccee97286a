"""The server's health, for load balancers and monitors."""

from typing import Annotated, NotRequired, TypedDict

from rest_framework.request import Request

from games.engine.shapes.kinds import OpenSet
from games.http.operations import Answer, operation
from games.http.problems import Problem
from games.http.views import AnonymousResource
from games.server import checks


class FaultView(TypedDict):
    """A part of the server that is not well."""

    part: Annotated[str, "`turns` means that matches are waiting for the server.", OpenSet(checks.PARTS)]
    detail: str


class HealthView(TypedDict):
    """A server that can store moves."""

    status: Annotated[str, "`ok`, or `degraded`: people's moves are stored, but the rest may lag or wait."]
    faults: NotRequired[Annotated[list[FaultView], "With `degraded`."]]


class Healthz(AnonymousResource):
    @operation(
        "get_health",
        "Health",
        tag="server",
        translated=True,
        answers={200: Answer("A move can be stored.", {"status": "ok"})},
    )
    def get(self, request: Request) -> HealthView:
        """For load balancers and monitors. It answers within 2 s, and is 503 while no move can be stored:
        the database is down, locked, read-only or full."""
        faults = checks.checkup.faults()
        if "database" in faults:
            raise Problem("unavailable", faults["database"], retry_after=1)
        if not faults:
            return {"status": "ok"}
        return {
            "status": "degraded",
            "faults": [{"part": part, "detail": why.into(self.language)} for part, why in faults.items()],
        }
