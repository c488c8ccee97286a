from django.urls import path

from games import admin
from games.api.urls import urlpatterns as api
from septica_server import pages

urlpatterns = [
    path("", pages.table),
    path("api/docs", pages.api_docs),
    path("api/docs/", pages.api_docs),
    path("admin/", admin.site.urls),
    *api,
]
