"""What an operator can do with a match."""

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, JsonResponse

from games.admin import history, site
from games.admin.inspector import Action, Inspector
from games.engine.records import record_of
from games.matches.admin import match_list, match_page, secrecy
from games.matches.admin.reading import steps_of
from games.matches.services import clocks, integrity
from games.models import Match
from games.storage import store

CHANGE = "games.change_match"


def _verify(request: HttpRequest, match: Match) -> None:
    finding = integrity.verify(str(match.id))
    if finding is None:
        history.note(request, match, "Verified the log: it is sound.")
        messages.success(request, "The log follows the rules, and all that is stored agrees with it.")
        return
    history.note(request, match, f"Verified the log: {finding.problem}.")
    advice = "Run “septica verify --rebuild”." if finding.repairable else "Restore a backup."
    messages.error(request, f"The match failed the check: {finding.problem}. {advice}")


def _record(request: HttpRequest, match: Match) -> HttpResponse:
    record = record_of(match.setup, store.audited_log(match.setup, match.seq))
    history.note(request, match, "Downloaded the record.")
    disposition = f'attachment; filename="septica-{match.id}.json"'
    return JsonResponse(record, headers={"Content-Disposition": disposition})


def _nudge(request: HttpRequest, match: Match) -> None:
    queued = clocks.nudge(str(match.id))
    if queued is None:
        messages.warning(request, "The server owes this match nothing now.")
    elif queued:
        history.note(request, match, "Queued the turn again.")
        messages.success(request, "The turn is queued again.")
    else:
        history.note(request, match, "Tried to queue the turn again, and the queue did not take it.")
        messages.error(
            request,
            "The turn was not queued: Redis is down, full or read-only. A worker that is running finds "
            "due turns in the database meanwhile. /healthz says what is at fault.",
        )


def _abandon(request: HttpRequest, match: Match) -> None:
    if clocks.abandon(str(match.id)):
        history.note(request, match, "Abandoned the match.")
        messages.success(request, "The match is abandoned.")
    else:
        messages.warning(request, "The match was already over.")


def _hidden_game(request: HttpRequest, match: Match) -> int | None:
    """The game that the operator was looking at, if it is still in play."""
    steps = steps_of(match)
    if not steps or not steps[-1].state.game_number:
        messages.warning(request, "No game is in play.")
        return None
    game = match_page.game_shown(request, steps)
    if game == secrecy.game_in_play(steps[-1].state):
        return game
    messages.info(request, f"Game {game} is over, so its hands are shown without asking.")
    return None


def _ask_to_reveal(request: HttpRequest, match: Match) -> str | None:
    game = _hidden_game(request, match)
    if game is None:
        return None
    return (
        f"Game {game} is still in play. You will see every hand and the order of the stock, and the "
        "match's history and the server's log will say that you did."
    )


def _reveal(request: HttpRequest, match: Match) -> None:
    if game := _hidden_game(request, match):
        secrecy.reveal(request, match, game)


@admin.register(Match, site=site)
class MatchAdmin(Inspector):
    list_context = staticmethod(match_list.context)
    page_context = staticmethod(match_page.context)
    offers = {
        "verify": Action("Verify the log", CHANGE, _verify),
        "record": Action("Download the record", CHANGE, _record),
        "nudge": Action("Queue the turn again", CHANGE, _nudge),
        "abandon": Action(
            "Abandon the match",
            CHANGE,
            _abandon,
            "It ends at once for everyone at the table, with no winner. This cannot be undone.",
        ),
        "reveal": Action("Show the hands", secrecy.PERMISSION, _reveal, _ask_to_reveal),
        "conceal": Action("Hide the hands", secrecy.PERMISSION, lambda request, _: secrecy.conceal(request)),
    }

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        # The snapshot holds every hand, and no page needs it.
        return Match.objects.defer("snapshot").select_related("damage")
