"""What an operator can do with a match."""

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, JsonResponse

from games.admin import history, site
from games.admin.read_only import Action, ReadOnlyAdmin
from games.engine.records import record_of
from games.matches.admin import live_hands, match_list, match_page
from games.matches.admin.log_steps import steps_of
from games.matches.services import clocks, integrity
from games.models import Match
from games.storage import store

CHANGE = "games.change_match"


def _verify(request: HttpRequest, match: Match) -> None:
    finding = integrity.verify(str(match.id))
    if finding is None:
        history.record(request, match, "Verified the log: it is sound.")
        messages.success(request, "The log follows the rules, and all that is stored agrees with it.")
        return
    history.record(request, match, f"Verified the log: {finding.problem}.")
    advice = "Run “septica verify --rebuild”." if finding.repairable else "Restore a backup."
    messages.error(request, f"The match failed the check: {finding.problem}. {advice}")


def _download_record(request: HttpRequest, match: Match) -> HttpResponse:
    record = record_of(match.setup, store.audited_log(match.setup, match.seq))
    history.record(request, match, "Downloaded the record.")
    disposition = f'attachment; filename="septica-{match.id}.json"'
    return JsonResponse(record, headers={"Content-Disposition": disposition})


def _queue_turn(request: HttpRequest, match: Match) -> None:
    queued = clocks.queue_due_action(str(match.id))
    if queued is None:
        messages.warning(request, "No action of the server's is due in this match now.")
    elif queued:
        history.record(request, match, "Queued the turn again.")
        messages.success(request, "The turn is queued again.")
    else:
        history.record(request, match, "Tried to queue the turn again, and the queue did not take it.")
        messages.error(
            request,
            "The turn was not queued: Redis is down, full or read-only. A worker that is running finds "
            "due turns in the database meanwhile. The overview says what is at fault.",
        )


def _abandon(request: HttpRequest, match: Match) -> None:
    if clocks.abandon(str(match.id)):
        history.record(request, match, "Abandoned the match.")
        messages.success(request, "The match is abandoned.")
    else:
        messages.warning(request, "The match was already over.")


def _hidden_game(request: HttpRequest, match: Match) -> int | None:
    """Return the number of the game that the operator is looking at, if it is still in play."""
    steps = steps_of(match)
    if not steps or not steps[-1].state.game_number:
        messages.warning(request, "No game is in play.")
        return None
    game = match_page.game_shown(request, steps)
    if game == live_hands.game_in_play(steps[-1].state):
        return game
    messages.info(request, f"Game {game} is over, so its hands are shown without asking.")
    return None


def _reveal_warning(request: HttpRequest, match: Match) -> str | None:
    game = _hidden_game(request, match)
    if game is None:
        return None
    return (
        f"Game {game} is still in play. You will see every hand and the order of the stock, and the "
        "match's history and the server's log will say that you did."
    )


def _reveal(request: HttpRequest, match: Match) -> None:
    if game := _hidden_game(request, match):
        live_hands.reveal(request, match, game)


@admin.register(Match, site=site)
class MatchAdmin(ReadOnlyAdmin):
    list_context = staticmethod(match_list.context)
    page_context = staticmethod(match_page.context)
    names_of = staticmethod(match_list.names_of)
    permissions_used = ("view_match", "change_match", "view_live_hands")
    page_actions = {
        "verify": Action("Verify the log", CHANGE, _verify),
        "record": Action("Download the record", CHANGE, _download_record),
        "nudge": Action("Queue the turn again", CHANGE, _queue_turn),
        "abandon": Action(
            "Abandon the match",
            CHANGE,
            _abandon,
            "It ends at once for everyone at the table, with no winner. This cannot be undone.",
        ),
        "reveal": Action("Show the hands", live_hands.PERMISSION, _reveal, _reveal_warning),
        "conceal": Action(
            "Hide the hands", live_hands.PERMISSION, lambda request, _: live_hands.conceal(request)
        ),
    }

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        # The snapshot holds every hand, and no page needs it.
        return Match.objects.defer("snapshot").select_related("damage")
