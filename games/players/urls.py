from games.http.routing import route
from games.players import routes

urlpatterns = [
    route("players", routes.Players),
    route("players/me", routes.Me),
]
