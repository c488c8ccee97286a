from django.urls import path

from games.http.routing import route
from games.server import health, routes

urlpatterns = [
    route("openapi.json", routes.Document),
    route("openapi-portable.json", routes.PortableDocument),
    route("openapi-kotlin.json", routes.KotlinDocument),
    path("healthz", health.Healthz.as_view()),
]
