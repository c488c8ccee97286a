"""The bodies that make and join matches."""

from typing import Any

from games.engine.match import Bot
from games.engine.shapes import kinds
from games.engine.table import TABLE_SIZES
from games.http.input.fields import Choice, Items, Number, Words
from games.http.input.forms import Form, refuse
from games.http.wording import no_such_seat
from games.language import Text
from games.matches.rules_form import HouseRules, PresetChoice, read_rules
from games.matches.services.seating import DEFAULT_TURN_SECONDS, Order

MOST_SEATS = max(TABLE_SIZES)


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


class CreateMatch(Form):
    """A new match."""

    # Every field but `bots` is the field of `Setup` with that name.

    players = table_size()
    target = Choice(kinds.TARGET, default=2, help_text="The wins that take the match.")
    bots = Items(BotSeat(), MOST_SEATS - 1, default=list, help_text="Fewer than `players`.")
    visibility = Choice(kinds.VISIBILITY, default="private", help_text="Anyone can watch a public match.")
    turn_seconds = Number(
        5,
        86400,
        required=False,
        allow_null=True,
        help_text="Null for no clock. If absent: 60 where two or more seats are left to people, else none.",
    )
    rules = HouseRules(required=False, help_text="Those of Șeptică if absent.")


class QuickMatch(Form):
    """The table that you want."""

    players = table_size()
    wait_seconds = Number(0, 60, default=5, help_text="The longest that you wait for people.")
    level = level()
    rules = PresetChoice(required=False, help_text="You meet only those who ask for the same.")


class JoinMatch(Form):
    """The table to sit at."""

    code = Words(help_text="Case, spaces and dashes do not matter.")
    seat = seat_number("The lowest free seat if absent.")


def read_bot(fields: dict[str, Any]) -> Bot:
    return Bot(**{name: fields[name] for name in ("level", "style") if name in fields})


def read_order(fields: dict[str, Any]) -> Order:
    settings = {**fields, "rules": read_rules(fields)}
    bots = _seat_bots(settings.pop("bots"), fields["players"])
    settings.setdefault("turn_seconds", DEFAULT_TURN_SECONDS if fields["players"] - len(bots) > 1 else None)
    return Order(settings, bots)


def _seat_bots(wanted: list[dict[str, Any]], players: int) -> dict[int, Bot]:
    if len(wanted) >= players:
        text = Text(
            "Leave a seat for yourself: at most {most} here.", "Păstrează-ți un loc: aici cel mult {most}."
        )
        refuse(text.format(most=players - 1), "bots")
    bots: dict[int, Bot] = {}
    for index, fields in enumerate(wanted):
        if (seat := fields.get("seat")) is None:
            continue
        if seat >= players:
            refuse(no_such_seat(players), f"bots[{index}].seat")
        if seat in bots:
            refuse(Text("Another bot names this seat.", "Alt bot cere acest loc."), f"bots[{index}].seat")
        bots[seat] = read_bot(fields)
    _own, *free = (seat for seat in range(players) if seat not in bots)
    unplaced = (read_bot(fields) for fields in wanted if fields.get("seat") is None)
    return bots | dict(zip(free, unplaced, strict=False))
