from games.http.routing import route
from games.moderation import block_routes, report_routes

urlpatterns = [
    route("players/me/blocks", block_routes.Blocks),
    route("players/me/blocks/<id:id>", block_routes.OneBlock),
    route("reports", report_routes.Reports),
]
