from games.http.routing import route
from games.notices import routes

urlpatterns = [
    route("inbox", routes.Inbox),
    route("push-key", routes.VapidKey),
    route("players/me/push", routes.Subscription),
]
