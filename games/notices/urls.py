from games.http.routing import route
from games.notices import activity_routes, routes

urlpatterns = [
    route("inbox", routes.Inbox),
    route("activity", activity_routes.Activity),
    route("online", activity_routes.Online),
    route("push-key", routes.VapidKey),
    route("players/me/push", routes.Subscription),
]
