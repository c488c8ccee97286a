"""The request bodies and query parameters of the routes for tournaments."""

import re
from typing import Any

import msgspec

from games.engine.match import Bot
from games.engine.shapes import kinds
from games.http.input.fields import Choice, Flag, Identifier, Items, Moment, Number, String
from games.http.input.forms import Form, refuse
from games.http.input.names import Name, Note
from games.http.paging import ABOUT_CURSOR, BAD_CURSOR, PageQuery
from games.http.tickets import DEFAULT_SECONDS, MOST_SECONDS, TicketQuery, ticket_field
from games.integrations.forms import AppText
from games.language import Text
from games.matches.forms import StartMatch, read_bot
from games.matches.rules_form import HouseRules, read_rules
from games.matches.services.seating import DEFAULT_TURN_SECONDS
from games.models import Tournament
from games.models.players import EXTERNAL_ID_LENGTH
from games.models.tournaments import NOTE_LENGTH, TITLE_LENGTH, TOURNAMENT_STATUSES
from games.tournaments.engine.state import FORMATS
from games.tournaments.shapes import ENTRANT_KINDS

DAY = 24 * 3600
DEFAULT_ROUNDS = 5
# A round robin of 24 entries has the most rounds.
LAST_ROUND = 23


class CreateTournament(Form):
    """A new tournament."""

    name = Name(TITLE_LENGTH, help_text="Plain text.")
    format = Choice(FORMATS, default="swiss")
    team_size = Number(1, 2, default=1, help_text="1 for single players, and 2 for pairs.")
    rounds = Number(1, 15, required=False, help_text=f"Only for a Swiss. {DEFAULT_ROUNDS} if absent.")
    target = Choice(kinds.TARGET, default=2, help_text="The wins that take a match.")
    rules = HouseRules(required=False, help_text="Those of Șeptică if absent.")
    turn_seconds = Number(5, DAY, default=DEFAULT_TURN_SECONDS, help_text="A tournament always has a clock.")
    visibility = Choice(
        kinds.VISIBILITY, default="private", help_text="Anyone can find and enter a public one."
    )
    kind = Choice(ENTRANT_KINDS, default="person", help_text="Which players may enter.")
    starts_at = Moment(default=None, allow_null=True, help_text="Within a year. If absent, you start it.")
    check_in_seconds = Number(5, 7 * DAY, default=180, help_text="How long each round waits for its players.")
    round_seconds = Number(
        60,
        30 * DAY,
        default=None,
        allow_null=True,
        help_text="After this long, the computer finishes a round's matches. No limit if absent.",
    )
    break_seconds = Number(
        0, 7 * DAY, default=30, allow_null=True, help_text="Between rounds. With null, you start each round."
    )

    def validate_name(self, name: str) -> str:
        return name or refuse(Text("Required."))

    def validate_turn_seconds(self, seconds: int) -> int:
        # Null means "no clock" for a match, so it must not be quietly read as the default here.
        if (self.context["request"].data or {}).get("turn_seconds", seconds) is None:
            refuse(Text("A tournament needs a clock, so that one slow player cannot hold up a round."))
        return seconds


def read_settings(fields: dict[str, Any]) -> dict[str, Any]:
    """Return the columns of `Tournament` that a validated `CreateTournament` sets."""
    is_swiss = fields["format"] == "swiss"
    if "rounds" in fields and not is_swiss:
        refuse(Text("Only a Swiss takes this. In the other formats it follows from the entries."), "rounds")
    rules = read_rules({**fields, "players": 2 * fields["team_size"]})
    if rules.sides not in (None, 2):
        refuse(Text("A tournament's match has two sides."), "rules.sides")
    rounds = fields.get("rounds", DEFAULT_ROUNDS) if is_swiss else None
    return {**fields, "rounds": rounds, "rules": msgspec.to_builtins(rules)}


class JoinTournament(Form):
    """The tournament to enter."""

    code = String(help_text="Case, spaces and dashes do not matter.")
    name = Name(required=False, help_text="Your entry's name. If absent, it goes by its members' names.")
    partner_code = String(
        required=False, allow_blank=True, help_text="Your partner's `you.partner_code`, to join their pair."
    )


class NewMember(Form):
    """A computer, or one of the organising app's players."""

    external_id = AppText(EXTERNAL_ID_LENGTH, required=False)
    bot = StartMatch(required=False)

    def validate(self, fields: dict[str, Any]) -> dict[str, Any]:
        if len(fields) != 1:
            refuse(Text("Give either `external_id` or `bot`."))
        return fields


class AddEntry(Form):
    """An entry that the organiser adds."""

    name = Name(required=False, help_text="If absent, it goes by its members' names.")
    members = Items(NewMember(), 2, help_text="One, or two for a pair.")


def read_members(fields: dict[str, Any], tournament: Tournament) -> list[str | Bot]:
    """Return an external id or a computer for each member of a validated `AddEntry`."""
    members: list[str | Bot] = [
        each.get("external_id") or read_bot(each["bot"]) for each in fields["members"]
    ]
    if not 1 <= len(members) <= tournament.team_size:
        refuse(Text("Give one member, or two in a tournament of pairs."), "members")
    for number, member in enumerate(members):
        if isinstance(member, str) and not tournament.app_id:
            why = Text("Only an app can enter players. Give them the tournament's code instead.")
            refuse(why, f"members[{number}].external_id")
        if isinstance(member, str) and member in members[:number]:
            refuse(Text("A pair needs two different players."), f"members[{number}].external_id")
    return members


class Ruling(Form):
    """The organiser's decision on a pairing."""

    winner = Identifier(allow_null=True, help_text="The id of one of its entries, or null if both lose.")
    note = Note(NOTE_LENGTH, help_text="The reason, in plain text. Everyone sees it.")


class CreateTournamentTicket(Form):
    """How long the ticket works."""

    spectator = Flag(default=True, help_text="A tournament's ticket is always a spectator's.")
    expires_in = Number(1, MOST_SECONDS, default=DEFAULT_SECONDS, help_text="In seconds.")


class TournamentsQuery(PageQuery):
    status = Choice(TOURNAMENT_STATUSES, required=False, help_text="Only the tournaments with this status.")
    mine = Flag(default=False, help_text="List those that you run or have entered, private ones too.")
    player = Identifier(required=False, help_text="Only those that this player has entered.")


class TournamentQuery(TicketQuery):
    version = String(required=False, allow_blank=True, help_text="The `version` that you have.")
    wait = Number(0, 30, default=0, help_text="Seconds to wait while `version` is still the current one.")


class PositionCursor(String):
    def to_internal_value(self, data: Any) -> Any:
        return int(data) if re.fullmatch("[0-9]{1,9}", data) else refuse(BAD_CURSOR)


class TableCursor(String):
    def to_internal_value(self, data: Any) -> Any:
        parts = re.fullmatch("([0-9]{1,2})-([0-9]{1,3})", data)
        return (int(parts[1]), int(parts[2])) if parts else refuse(BAD_CURSOR)


class EntriesQuery(PageQuery):
    cursor = PositionCursor(required=False, help_text=ABOUT_CURSOR)  # type: ignore[assignment]
    ticket = ticket_field()


class StandingsQuery(EntriesQuery):
    entry = Identifier(required=False, help_text="Only this entry's.")


class PairingsQuery(StandingsQuery):
    cursor = TableCursor(required=False, help_text=ABOUT_CURSOR)  # type: ignore[assignment]
    round = Number(1, LAST_ROUND, required=False, help_text="Only this round's. All rounds if absent.")
