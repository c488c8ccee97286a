"""Authentication by an app's key alone, for the routes under /app/."""

from typing import Any

from rest_framework.request import Request

from games.http.authentication import BearerToken, bearer_digest
from games.http.problems import Problem
from games.language import Text
from games.models import App

_UNKNOWN_KEY = Text("This path takes an app's key, and this one is unknown or its app is disabled.")


class AppKey(BearerToken):
    """Sets `request.user` to the App."""

    schemes = ("app_key",)

    def authenticate(self, request: Request) -> tuple[Any, object]:
        app = App.objects.filter(key_digest=bearer_digest(request) or "", disabled=False).first()
        if app is None:
            raise Problem("unauthenticated", _UNKNOWN_KEY)
        return app, None
