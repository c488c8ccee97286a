"""The route with which a player reports another to the operator."""

import unicodedata
from typing import Annotated, Any, TypedDict

from rest_framework.request import Request
from rest_framework.response import Response

from games import errors
from games.engine.shapes.kinds import Id, OpenSet, Time
from games.engine.view import timestamp
from games.http.input.fields import Choice, Identifier, String, text_of
from games.http.input.forms import Form, refuse
from games.http.operations import Answer, operation
from games.http.spec import examples
from games.http.views import Resource
from games.language import Text
from games.models.moderation import NOTE_LENGTH, REPORT_REASONS
from games.moderation import services


class Note(String):
    """Free text. Line breaks are kept, and other control characters become spaces."""

    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=NOTE_LENGTH, allow_blank=True, **options)

    def to_internal_value(self, data: Any) -> str:
        note = "\n".join(text_of(data).strip().splitlines())
        if len(note) > NOTE_LENGTH:
            refuse(Text("Must be at most {most} characters long.").format(most=NOTE_LENGTH))
        return "".join(" " if unicodedata.category(c) in ("Cc", "Cs") and c != "\n" else c for c in note)


class CreateReport(Form):
    """A complaint about a player."""

    player = Identifier(help_text="The id of the player whom you report.")
    match = Identifier(required=False, help_text="The id of the match in which it happened.")
    reason = Choice(REPORT_REASONS, help_text="What is wrong. `name` means that the name is offensive.")
    note = Note(default=str, help_text="What happened, in your own words. Only operators read it.")


class ReportView(TypedDict):
    """Your report."""

    id: Id
    player_id: Id
    match_id: Id | None
    reason: Annotated[str, OpenSet(REPORT_REASONS)]
    note: str
    created_at: Time


_EXAMPLE = ReportView(
    id=examples.OTHER_ID,
    player_id=examples.ANA,
    match_id=examples.MATCH_ID,
    reason="stalling",
    note="",
    created_at=examples.TIME,
)


class Reports(Resource):
    @operation(
        "report_player",
        "Report a player",
        tag="safety",
        body=(CreateReport, {"player": examples.ANA, "match": examples.MATCH_ID, "reason": "stalling"}),
        answers={
            201: Answer("The new report.", _EXAMPLE, ReportView),
            200: Answer("The same report, which you had already made.", _EXAMPLE, ReportView),
        },
        errors=[errors.PlayerNotFound(), errors.MatchDamaged(examples.MATCH_ID, "")],
    )
    def post(self, request: Request) -> Response:
        """The operator sees the report, with the player's name as it is now. The player is not told. Until
        the operator has dealt with it, the same player, match and reason give the same report, and a new
        `note` replaces the old one.
        """
        body = self.body
        if body["player"] == self.player:
            refuse(Text("You cannot report yourself."), "player")
        try:
            report, is_new = services.report(
                self.player, body["player"], body.get("match"), body["reason"], body["note"]
            )
        except services.NotInMatch:
            refuse(Text("That player had no part in this match."), "match")
        shown = ReportView(
            id=str(report.id),
            player_id=body["player"],
            match_id=body.get("match"),
            reason=report.reason,
            note=report.note,
            created_at=timestamp(report.created_at),
        )
        return Response(shown, 201 if is_new else 200)
