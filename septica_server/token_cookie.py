"""A second copy of the browser table's token, in a cookie.

The table keeps its token in localStorage. Safari clears that after seven days without a visit, and does not
copy it to a page that is added to the home screen. A cookie that the server has set survives both.

The API never reads this cookie. Only a script from this origin can set, read or delete it, because another
origin would need the CORS headers that pages do not send.
"""

import re
from datetime import timedelta

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

NAME = "septica_token"
# Browsers keep no cookie for longer. The table sets it again at every visit.
LIFETIME = timedelta(days=400)


@csrf_exempt
@never_cache
@require_http_methods(["GET", "PUT", "DELETE"])
def saved_token(request: HttpRequest) -> HttpResponse:
    """GET returns the saved token, PUT saves the request's bearer token, and DELETE forgets it."""
    if request.method == "GET":
        # Cookies ignore ports. The signature keeps out the token of another server on the same host.
        return JsonResponse({"token": request.get_signed_cookie(NAME, default=None)})
    response = HttpResponse(status=204)
    if request.method == "DELETE":
        response.delete_cookie(NAME, path=request.path, samesite="Strict")
        return response
    bearer = re.fullmatch(r"Bearer ([\w-]{1,200})", request.headers.get("Authorization", ""), re.ASCII)
    if bearer is None:
        return HttpResponse("The request has no bearer token.", "text/plain", 400)
    response.set_signed_cookie(
        NAME,
        bearer[1],
        max_age=LIFETIME,
        path=request.path,
        secure=request.is_secure(),
        httponly=True,
        samesite="Strict",
    )
    return response
