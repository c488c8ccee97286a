from games.http.routing import route
from games.tournaments.routes import entries, finding, following, running

urlpatterns = [
    route("tournaments", finding.Tournaments),
    route("tournaments/join", finding.Join),
    route("tournament-codes/<str:code>", finding.Preview),
    route("tournaments/<id:id>", following.OneTournament),
    route("tournaments/<id:id>/entries", entries.Entries),
    route("tournaments/<id:id>/entries/<id:entry>", entries.OneEntry),
    route("tournaments/<id:id>/pairings", following.Pairings),
    route("tournaments/<id:id>/pairings/<id:pairing>/result", running.Result),
    route("tournaments/<id:id>/standings", following.Standings),
    route("tournaments/<id:id>/standings.csv", following.StandingsFile),
    route("tournaments/<id:id>/ticket", following.Tickets),
    route("tournaments/<id:id>/withdraw", finding.Withdraw),
    route("tournaments/<id:id>/start", running.Start),
    route("tournaments/<id:id>/cancel", running.Cancel),
]
