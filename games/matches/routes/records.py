"""Records: downloading one or all, and replaying one."""

from typing import Annotated, Any

import msgspec
from django.conf import settings
from django.http import HttpResponseBase, StreamingHttpResponse
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from games.engine import records, refusals
from games.engine.shapes.records import MatchExportView, MatchRecordView, ReplayView
from games.http.input.fields import Flag
from games.http.input.forms import Form
from games.http.operations import Answer, operation
from games.http.spec import examples
from games.http.throttling import RequestRate
from games.http.tickets import TicketQuery
from games.http.views import AnonymousResource, Resource
from games.limits import rates
from games.live.hub import hub
from games.live.response import live
from games.matches import export, selectors
from games.matches.record_form import MatchRecord, read_record, without_details
from games.matches.routes.base import Watching

NDJSON = "application/x-ndjson"
# The export is also offered as plain text, because some client generators skip an unknown media type.
TEXT = "text/plain"
_LINES = Annotated[
    str, "On each line a `MatchRecord` or a `MatchExport` as JSON, or a `Problem` in its place."
]


class ExportQuery(Form):
    details = Flag(default=False, help_text="Makes each line a `MatchExport` in place of a `MatchRecord`.")


class Record(Watching):
    @operation(
        "get_record",
        "Download a match",
        tag="records",
        query=TicketQuery,
        answers={200: Answer("The record.", examples.RECORD)},
    )
    def get(self, request: Request, id: str) -> MatchRecordView:
        """The finished games only. A record holds no names."""
        return selectors.record(id, self.reader, self.address)


class MatchExport(Watching):
    @operation(
        "export_match",
        "Download a match that is over, with its details",
        tag="records",
        query=TicketQuery,
        answers={200: Answer("The match and its record.", examples.export())},
        errors=[refusals.MatchNotFinished()],
    )
    def get(self, request: Request, id: str) -> MatchExportView:
        """Anyone who can see the match may call this. The record also holds the game that was cut short, if
        the match ended during one."""
        current = selectors.readable(id, self.reader)
        if not current.state.over:
            raise refusals.MatchNotFinished
        record = selectors.record(id, self.reader, self.address, cut_short=True)
        return records.export_of(self.match(current), record)


class Export(Resource):
    @operation(
        "export_records",
        "Download all your matches",
        tag="records",
        query=ExportQuery,
        answers={
            200: Answer(
                "A record a line.",
                f"{msgspec.json.encode(examples.RECORD).decode()}\n",
                _LINES,
                NDJSON,
                also_as=[TEXT],
            )
        },
    )
    def get(self, request: Request) -> HttpResponseBase:
        """Your matches that are over, newest first, streamed. A line with `code` is a problem:
        `match_damaged` stands for the match that its `match_id` names, and `unavailable` ends an export that
        was cut short."""
        rates.spend("exports", self.player)
        lines = export.lines(self.player, self.language, details=self.query["details"])
        if request.method == "HEAD":
            lines = iter(())
        as_text = request.headers.get("Accept", "").lower().startswith(TEXT)
        content_type = f"{TEXT}; charset=utf-8" if as_text else NDJSON
        response: HttpResponseBase
        if hub.is_running:
            response = live(self, export.paced(lines, self.language), content_type)
            response.farewell = export.cut_short(self.language)
        else:
            response = StreamingHttpResponse(lines, content_type)
        response["Content-Disposition"] = 'attachment; filename="septica-records.ndjson"'
        return response


class ReplayedGames(BaseThrottle):
    """Counts a record's games before it is validated, because an invalid record can cost as much CPU."""

    def allow_request(self, request: Request, view: Any) -> bool:
        record = without_details(request.data)
        games = record.get("games") if isinstance(record, dict) else None
        count = min(len(games), settings.MAX_RECORD_GAMES) if isinstance(games, list) else 0
        rates.spend("replayed_games", view.address, count)
        return True


class Replays(AnonymousResource):
    throttle_classes = [RequestRate, ReplayedGames]

    @operation(
        "replay_record",
        "Run a record through the engine",
        tag="records",
        body=(MatchRecord, examples.RECORD),
        answers={200: Answer("The result.", examples.replay())},
        errors=[refusals.CannotContinue("9S", ("KS", "gata"), ("K", "7")), records.RepeatedCard(1, "KH")],
    )
    def post(self, request: Request) -> ReplayView:
        """Stores nothing. The last game may be unfinished. An illegal move is reported with its `game` and
        `move_number`; a wrong deck or opener, or a game that should not be there, is `invalid_record`. The
        body can also be a whole `MatchExport`, of which only the `record` is read."""
        return records.replay_record(read_record(self.body))
