"""Running a view on the move cache."""

from typing import Any

from django.http import HttpRequest, HttpResponseBase
from rest_framework.response import Response

from games.http.views import Resource
from games.storage import move_cache


class MoveCacheMixin(Resource):
    """Lets a view read its match from the move cache. The view's only write must be one change to that match.

    If the view used the cache and stored nothing, because the cache was stale or the request was refused, it
    is run a second time on a fresh read. Only that second answer is sent.
    """

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        # Django keeps a body that was read whole, so that a second run can parse it again.
        _ = request.body
        dispatch = super().dispatch
        return move_cache.run_verified(lambda: dispatch(request, *args, **kwargs))

    def handle_exception(self, exc: Exception) -> Response:
        # Answering a refusal has effects, such as marking the caller online, whose token may be dead.
        move_cache.start_again_if_unverified()
        return super().handle_exception(exc)
