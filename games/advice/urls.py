from games.advice import catalog, routes
from games.http.routing import route

urlpatterns = [
    route("matches/<match:id>/hint", routes.Hints),
    route("matches/<match:id>/review", routes.Reviews),
    route("matches/<match:id>/luck", routes.Luck),
    route("bots", catalog.Bots),
]
