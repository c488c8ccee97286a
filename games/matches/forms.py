"""The request bodies for creating and joining matches."""

import dataclasses
from typing import Any

from games.engine.match import ABSENCES, Bot, Setup
from games.engine.rules import DEFAULT_RULES
from games.engine.shapes import kinds
from games.engine.table import TABLE_SIZES
from games.http.input.fields import Choice, Flag, Identifier, Items, Number, String
from games.http.input.forms import Form, refuse
from games.http.wording import no_such_seat
from games.language import Text
from games.matches.deals_form import MOST_DEALS, PreparedGame, read_deals
from games.matches.rules_form import HouseRules, PresetChoice, read_rules
from games.matches.services.matchmaking import Wish
from games.matches.services.seating import DEFAULT_TURN_SECONDS, Order

MOST_SEATS = max(TABLE_SIZES)
ALREADY_SEATED = Text("This player already has a seat.")

_SETTINGS = {field.name for field in dataclasses.fields(Setup)}


def table_size() -> Number:
    return Number(min(TABLE_SIZES), MOST_SEATS, default=2, help_text="The number of seats.")


def seat_number(about: str) -> Number:
    return Number(0, MOST_SEATS - 1, required=False, allow_null=True, help_text=about)


def level() -> Choice:
    return Choice(kinds.LEVEL, default=Bot().level)


class StartMatch(Form):
    """The computers that take the free seats."""

    level = level()
    style = Choice(kinds.STYLE, default=Bot().style)  # type: ignore[assignment]


class BotSeat(StartMatch):
    """A computer player to seat."""

    seat = seat_number("If absent, the lowest seat that is left after yours.")


class InviteSeat(Form):
    """A player to keep a seat for."""

    player = Identifier(help_text="Their id.")
    seat = seat_number("If absent, the lowest seat that is left after yours and the computers'.")


class MatchSettings(Form):
    # Each of these fields sets the field of `Setup` that has the same name.
    players = table_size()
    target = Choice(kinds.TARGET, default=2, help_text="The wins that take the match.")
    visibility = Choice(kinds.VISIBILITY, default="private", help_text="Anyone can watch a public match.")
    turn_seconds = Number(
        5,
        86400,
        required=False,
        allow_null=True,
        help_text="Null for no clock. If absent: 60 where two or more seats are left to people, else none.",
    )
    rules = HouseRules(required=False, help_text="Those of Șeptică if absent.")
    absence = Choice(
        ABSENCES,
        default="stand_in",
        help_text="With `stand_in` the computer plays for someone who is away, for as long as it takes. With "
        "`forfeit`, a side is also out once all its people have been away for 60 s while an opponent waits.",
    )
    deals = Items(
        PreparedGame(),
        MOST_DEALS,
        default=list,
        help_text="The decks of the first games. Later games are shuffled. Such a match counts in no "
        "statistics. A player may prepare deals only against computers.",
    )


class CreateMatch(MatchSettings):
    """A new match."""

    hosted = Flag(default=False, help_text="Whether only you, as its host, may start it and remove players.")
    auto_start = Flag(
        default=True, help_text="If false, a full table waits for your `start`. It needs `hosted`."
    )
    bots = Items(BotSeat(), MOST_SEATS - 1, default=list, help_text="Fewer than `players`.")
    invite = Items(InviteSeat(), MOST_SEATS - 1, default=list, help_text="With `bots`, fewer than `players`.")


class QuickMatch(Form):
    """The table that you want."""

    players = table_size()
    wait_seconds = Number(0, 60, default=5, help_text="The longest that you wait for people.")
    level = level()
    rules = PresetChoice(required=False, help_text="You meet only those who ask for the same.")
    rated = Flag(
        default=False,
        help_text="Play for a rating: with the default rules, a clock and no hints. Free seats go to the "
        "expert, whatever `level` says.",
    )


class JoinMatch(Form):
    """The table to sit at."""

    code = String(help_text="The code, or a link that holds it. Only its letters and digits count.")
    seat = seat_number("The lowest free seat if absent.")


def read_bot(fields: dict[str, Any]) -> Bot:
    return Bot(**{name: fields[name] for name in ("level", "style") if name in fields})


def read_wish(fields: dict[str, Any]) -> Wish:
    rules = read_rules(fields)
    if fields["rated"] and rules != DEFAULT_RULES:
        text = Text("A rated match has the default rules.")
        refuse(text, "rules")
    return Wish(fields["players"], fields["wait_seconds"], read_bot(fields), rules, fields["rated"])


def read_settings(fields: dict[str, Any], people: int) -> dict[str, Any]:
    """Return the fields of `Setup` that the form sets. `people` is the number of seats without a computer."""
    clock = DEFAULT_TURN_SECONDS if people > 1 else None
    given = {name: fields[name] for name in fields.keys() & _SETTINGS}
    return {"turn_seconds": clock, **given, "rules": read_rules(fields), "deals": read_deals(fields)}


def read_order(fields: dict[str, Any], maker: str) -> Order:
    """Build the description of a new match from a validated `CreateMatch` form."""
    places = _assign_seats(fields)
    bots = {places["bots", index]: read_bot(bot) for index, bot in enumerate(fields["bots"])}
    if not (fields["auto_start"] or fields["hosted"]):
        refuse(Text("Only a hosted table can wait for its host. Send `hosted: true` too."), "auto_start")
    if fields["deals"] and len(bots) < fields["players"] - 1:
        refuse(Text("With prepared deals, every other seat must be a computer's."), "deals")
    invited: dict[int, str] = {}
    for index, wanted in enumerate(fields["invite"]):
        if wanted["player"] in (maker, *invited.values()):
            refuse(ALREADY_SEATED, f"invite[{index}].player")
        invited[places["invite", index]] = wanted["player"]
    return Order(read_settings(fields, fields["players"] - len(bots)), bots, invited)


def _assign_seats(fields: dict[str, Any]) -> dict[tuple[str, int], int]:
    """Assign a seat to each item of `bots` and `invite`.

    An item gets the seat that it names. Of the remaining seats, the creator gets the lowest and the other
    items follow.
    """
    players = fields["players"]
    wanted = {
        (kind, n): item.get("seat") for kind in ("bots", "invite") for n, item in enumerate(fields[kind])
    }
    if len(wanted) >= players:
        text = Text("Leave a seat for yourself: at most {most} here.")
        refuse(text.format(most=players - 1), "bots" if len(fields["bots"]) >= players else "invite")
    places: dict[tuple[str, int], int] = {}
    for (kind, index), seat in wanted.items():
        if seat is None:
            continue
        if seat >= players:
            refuse(no_such_seat(players), f"{kind}[{index}].seat")
        if seat in places.values():
            text = Text("Another bot or invitation names this seat.")
            refuse(text, f"{kind}[{index}].seat")
        places[kind, index] = seat
    _own, *free = (seat for seat in range(players) if seat not in places.values())
    unplaced = [item for item, seat in wanted.items() if seat is None]
    return places | dict(zip(unplaced, free, strict=False))
