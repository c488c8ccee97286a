"""Every feature's routes, with the busiest first. The `admin` imports register the admin's pages."""

import games.integrations.admin.apps
import games.integrations.admin.deliveries
import games.matches.admin.actions
import games.notices.admin
import games.overview.admin
import games.players.admin.pages
import games.players.admin.reports
import games.players.admin.words
import games.tournaments.admin  # noqa: F401
from games.advice.urls import urlpatterns as advice
from games.integrations.urls import urlpatterns as integrations
from games.matches.urls import urlpatterns as matches
from games.moderation.urls import urlpatterns as moderation
from games.notices.urls import urlpatterns as notices
from games.players.urls import urlpatterns as players
from games.ratings.urls import urlpatterns as ratings
from games.server.urls import urlpatterns as server
from games.tournaments.urls import urlpatterns as tournaments
from games.tutorial.urls import urlpatterns as tutorial

urlpatterns = [
    *matches,
    *notices,
    *integrations,
    *players,
    *moderation,
    *ratings,
    *tournaments,
    *advice,
    *tutorial,
    *server,
]
