from games.http.routing import route
from games.integrations import link_routes, routes

urlpatterns = [
    route("app/notices", routes.Notices),
    route("app/players/<text:external_id>", routes.AppPlayer),
    route("app/matches", routes.AppMatches),
    route("app/matches/<match:id>", routes.AppMatch),
    route("app/matches/<match:id>/end", routes.AppMatchEnd),
    route("app/links", link_routes.AppLinks),
    route("links/preview", link_routes.LinkPreviews),
    route("links/open", link_routes.LinkOpenings),
]
