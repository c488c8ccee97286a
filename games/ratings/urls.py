from games.http.routing import route
from games.ratings import routes

urlpatterns = [
    route("leaderboard", routes.Leaderboard),
    route("players/<id:id>/ratings", routes.History),
]
