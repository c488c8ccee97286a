"""The routes for matches. The busiest come first, because Django tries them in order."""

from games.http.routing import route
from games.matches.routes import finding, following, playing, records, rules, score_sheet, seats

urlpatterns = [
    route("matches/<match:id>/moves", playing.Moves),
    route("matches/<match:id>/events", following.Events),
    route("matches/<match:id>/stream", following.Stream),
    route("matches/<match:id>", playing.OneMatch),
    route("matches/<match:id>/ticket", following.Tickets),
    route("matches/<match:id>/start", seats.Start),
    route("matches/<match:id>/wait", seats.WaitLonger),
    route("matches/<match:id>/cancel", seats.Cancel),
    route("matches/<match:id>/leave", seats.Leave),
    route("matches/<match:id>/presence", seats.Presence),
    route("matches/<match:id>/seat", seats.ChangeSeat),
    route("matches/<match:id>/kick", seats.Kick),
    route("matches/<match:id>/decline", seats.Decline),
    route("matches/<match:id>/resign", playing.Resign),
    route("matches/<match:id>/rematch", playing.Rematch),
    route("matches/<match:id>/reactions", playing.Reactions),
    route("matches/<match:id>/score-sheet", score_sheet.ScoreSheet),
    route("matches/<match:id>/record", records.Record),
    route("matches/<match:id>/export", records.MatchExport),
    route("matches", finding.Matches),
    route("matches/join", finding.Join),
    route("invitations/<text:code>", finding.Invitation),
    route("quick-match", finding.Quick),
    route("lobby", finding.Lobby),
    route("rules", rules.RuleList),
    route("players/me/records", records.Export),
    route("replays", records.Replays),
]
