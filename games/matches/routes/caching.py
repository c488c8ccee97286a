"""Running a view on the move cache."""

from typing import Any

from django.http import HttpRequest, HttpResponseBase

from games.http.views import Resource
from games.storage import move_cache


class MoveCacheMixin(Resource):
    """For a view whose only write is one change to its match. If the cache was wrong, or the request is
    refused, the view is run a second time on a fresh read, and only that answer is sent."""

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        # Django keeps a body that was read whole, so that a second run can parse it again.
        _ = request.body
        dispatch = super().dispatch
        return move_cache.run_verified(lambda: dispatch(request, *args, **kwargs))
