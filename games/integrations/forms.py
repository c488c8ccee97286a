"""The request bodies and query parameters of the routes for apps."""

import unicodedata
from typing import Any

from rest_framework.request import Request

from games.engine.match import Bot
from games.engine.shapes.kinds import PLAYER_KINDS
from games.engine.table import TABLE_SIZES
from games.http.input.fields import Choice, Flag, Items, Number, String, text_of, whole_number
from games.http.input.forms import Form, refuse
from games.http.input.names import Name, Note
from games.language import Text
from games.matches.forms import ALREADY_SEATED, MOST_SEATS, MatchSettings, StartMatch, read_bot, read_settings
from games.matches.routes.base import ListQuery
from games.models.players import EXTERNAL_ID_LENGTH

LABEL_LENGTH = 100
END_NOTE_LENGTH = 200
MOST_CHECK_IN_SECONDS = 7 * 24 * 3600


class AppText(String):
    """An app's own identifier or label, which is stored unchanged.

    An integer is read as its digits, because chat platforms often have numeric ids.
    """

    def __init__(self, most: int, **options: Any) -> None:
        super().__init__(min_length=1, max_length=most, **options)
        self.most = most

    def to_internal_value(self, data: Any) -> str:
        text = str(data) if type(data) is int else text_of(data)
        if not 0 < len(text) <= self.most or any(unicodedata.category(char) in ("Cc", "Cs") for char in text):
            why = Text("Must be 1 to {most} characters, with no control character.")
            refuse(why.format(most=self.most))
        return text


class ExternalId(Form):
    external_id = AppText(EXTERNAL_ID_LENGTH)


def check_external_id(request: Request, external_id: str) -> None:
    """Refuse an external id that may have been altered in the path.

    Trailing slashes are dropped and invalid UTF-8 is replaced before a view runs, so two different ids could
    otherwise name one player.
    """
    ExternalId.read({"external_id": external_id})
    if request.path.endswith("/") or "\ufffd" in external_id:
        why = Text("Must be UTF-8, and not end in a slash.")
        refuse(why, "external_id")


class PutAppPlayer(Form):
    """One of the app's users."""

    name = Name(
        required=False,
        help_text="If it is absent, an existing player keeps their name and a new one gets a guest's.",
    )
    kind = Choice(
        PLAYER_KINDS,
        required=False,
        help_text="`bot` for a program. It sets a new player's kind, which never changes.",
    )


class AppSeat(Form):
    """One of the app's players, a computer, or an open seat."""

    external_id = AppText(EXTERNAL_ID_LENGTH, required=False)
    bot = StartMatch(required=False)
    open = Flag(required=False, help_text="Anyone who has the match's `code` may take the seat.")

    def validate(self, fields: dict[str, Any]) -> dict[str, Any]:
        if sum(value is not False for value in fields.values()) != 1:
            refuse(Text("Give exactly one of `external_id`, `bot` and `open: true`."))
        return fields


class CreateAppMatch(MatchSettings):
    """A match among an app's players."""

    players = Number(min(TABLE_SIZES), MOST_SEATS, required=False, help_text="The number of `seats`.")
    label = AppText(
        LABEL_LENGTH, required=False, help_text="Your own name for the match. Players can see it."
    )  # type: ignore[assignment]
    seats = Items(AppSeat(), MOST_SEATS, help_text="In playing order, with at least one player.")
    check_in_seconds = Number(
        5,
        MOST_CHECK_IN_SECONDS,
        required=False,
        allow_null=True,
        help_text="The match waits this long for each player to join. A side with nobody present is then "
        "out. If absent, the players are seated at once.",
    )


class EndAppMatch(Form):
    """The organiser's decision on a match."""

    winner = Number(0, MOST_SEATS - 1, allow_null=True, help_text="A side, or null to cancel the match.")
    note = Note(
        END_NOTE_LENGTH,
        required=False,
        help_text="The reason, in plain text. Spectators see it too.",
    )


class AppMatchesQuery(ListQuery):
    label = AppText(LABEL_LENGTH, required=False, help_text="List only the matches with this label.")  # type: ignore[assignment]


class NoticesQuery(Form):
    after = String(
        required=False,
        allow_blank=True,
        help_text="The `cursor` of an earlier answer. Without it, the list starts at the oldest notice.",
    )
    wait = Number(0, 30, default=0, help_text="Seconds to wait if there is no notice yet.")

    def validate_after(self, text: str) -> int:
        cursor = whole_number(text or "0")
        # A cursor beyond the last notice is another app's, or from before a restore. It would skip notices.
        if cursor is None or not 0 <= cursor <= self.context["request"].user.last_notice:
            refuse(Text("This is not one of this app's cursors."))
        return cursor


def read_app_match(fields: dict[str, Any]) -> tuple[dict[str, Any], list[str | Bot | None]]:
    """Return the match's settings, and for each seat an external id, a computer, or None if it is open."""
    seats: list[str | Bot | None] = [
        read_bot(seat["bot"]) if "bot" in seat else seat.get("external_id") for seat in fields["seats"]
    ]
    members = [seat for seat in seats if isinstance(seat, str)]
    if len(seats) not in TABLE_SIZES or len(seats) != fields.get("players", len(seats)) or not members:
        why = Text("Give 2 to 6 seats, as many as `players`, with at least one `external_id`.")
        refuse(why, "seats")
    for number, seat in enumerate(seats):
        if seat in members and seat in seats[:number]:
            refuse(ALREADY_SEATED, f"seats[{number}].external_id")
    for name in ("check_in_seconds", "deals"):
        if fields.get(name) and None in seats:
            refuse(Text("This cannot be combined with an open seat."), name)
    return read_settings({**fields, "players": len(seats)}, len(members) + seats.count(None)), seats
