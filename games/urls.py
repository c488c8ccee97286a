"""Every feature's routes, the busiest first, and its pages in the admin."""

import games.matches.admin.actions
import games.players.admin  # noqa: F401
from games.advice.urls import urlpatterns as advice
from games.matches.urls import urlpatterns as matches
from games.players.urls import urlpatterns as players
from games.server.urls import urlpatterns as server
from games.tutorial.urls import urlpatterns as tutorial

urlpatterns = [*matches, *players, *advice, *tutorial, *server]
