from games.http.routing import route
from games.ratings import match_ratings, routes

urlpatterns = [
    route("leaderboard", routes.Leaderboard),
    route("matches/<match:id>/ratings", match_ratings.MatchRatings),
    route("players/<id:id>/ratings", routes.History),
]
