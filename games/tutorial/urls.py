from games.http.routing import route
from games.tutorial import routes

urlpatterns = [
    route("tutorial", routes.Steps),
    route("tutorial/<int:number>", routes.Step),
]
