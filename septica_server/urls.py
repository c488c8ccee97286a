from django.urls import path, re_path
from django.views.decorators.csrf import csrf_exempt

from games import admin
from games.http.middleware import no_route
from games.urls import urlpatterns as api
from septica_server import pages, token_cookie

urlpatterns = [
    *api,
    path("", pages.table),
    path("embed/match/<id:id>", pages.embedded),
    path("embed/tournament/<id:id>", pages.embedded),
    path("service-worker.js", pages.service_worker),
    path("manifest.webmanifest", pages.manifest),
    path("words.json", pages.words),
    path("saved-token", token_cookie.saved_token),
    path("api/docs", pages.api_docs),
    path("api/docs/", pages.api_docs),
    path("admin/", admin.site.urls),
    re_path(r"^api(?:/|$)", csrf_exempt(no_route), name="other"),
]
