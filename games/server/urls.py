from django.urls import path

from games.http.routing import route
from games.server import cards, health, qr_codes, routes

urlpatterns = [
    route("openapi.json", routes.Document),
    route("openapi-portable.json", routes.PortableDocument),
    route("openapi-kotlin.json", routes.KotlinDocument),
    route("cards", cards.Cards),
    route("cards.png", cards.CardsPicture),
    route("qr-code", qr_codes.QrCode),
    path("healthz", health.Healthz.as_view()),
]
