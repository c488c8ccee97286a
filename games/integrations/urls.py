from games.http.routing import route
from games.integrations import routes

urlpatterns = [
    route("app/notices", routes.Notices),
    route("app/players/<text:external_id>", routes.AppPlayer),
    route("app/matches", routes.AppMatches),
    route("app/matches/<match:id>", routes.AppMatch),
]
