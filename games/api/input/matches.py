"""The bodies that make and join matches."""

import re
from typing import Any

from games.api.input.fields import Choice, Form, Items, Number, Words, refuse
from games.api.wording import no_such_seat
from games.engine.match import LEVELS, STYLES, VISIBILITIES, Bot
from games.engine.table import TABLE_SIZES, TARGETS
from games.errors import UnknownCode
from games.language import Text
from games.services.seating import DEFAULT_TURN_SECONDS, Order

MOST_SEATS = max(TABLE_SIZES)
LARGEST = 2**31 - 1

_SEPARATORS = re.compile(r"[\s\-\u2010-\u2015\u2212]")


def table_size() -> Number:
    return Number(min(TABLE_SIZES), MOST_SEATS, required=False, help_text="The number of seats; 2 if absent.")


def seat_number(about: str) -> Number:
    return Number(0, MOST_SEATS - 1, required=False, allow_null=True, help_text=about)


def level() -> Choice:
    return Choice(LEVELS, required=False, help_text="`medium` if absent.")


class StartMatch(Form):
    """The computers that take the free seats."""

    level = level()
    style = Choice(STYLES, required=False, help_text="`balanced` if absent.")  # type: ignore[assignment]


class BotSeat(StartMatch):
    """A computer player to seat."""

    seat = seat_number("If absent, the lowest seat that is left after yours.")


class CreateMatch(Form):
    """A new match."""

    players = table_size()
    target = Choice(TARGETS, required=False, help_text="The wins that take the match; 2 if absent.")
    bots = Items(BotSeat(), MOST_SEATS - 1, required=False, help_text="Fewer than `players`.")
    visibility = Choice(
        VISIBILITIES, required=False, help_text="`private` if absent. Anyone can watch a public match."
    )
    turn_seconds = Number(
        5,
        86400,
        required=False,
        allow_null=True,
        help_text="Null for no clock. If absent: 60 where two or more seats are left to people, else none.",
    )


class QuickMatch(Form):
    """The table that you want."""

    players = table_size()
    wait_seconds = Number(
        0, 60, required=False, help_text="The longest that you wait for people; 5 if absent."
    )
    level = level()


class JoinMatch(Form):
    """The table to sit at."""

    code = Words(help_text="Case, spaces and dashes do not matter.")
    seat = seat_number("The lowest free seat if absent.")


def read_bot(fields: dict[str, Any]) -> Bot:
    return Bot(**{name: fields[name] for name in ("level", "style") if name in fields})


def read_code(text: str) -> str:
    code = _SEPARATORS.sub("", text).upper()
    if not (code.isascii() and code.isalnum()):
        raise UnknownCode
    return code


def read_order(fields: dict[str, Any]) -> Order:
    players = fields.get("players", 2)
    bots = _seat_bots(fields.get("bots", []), players)
    clock = fields.get("turn_seconds", DEFAULT_TURN_SECONDS if players - len(bots) > 1 else None)
    return Order(players, fields.get("target", 2), bots, fields.get("visibility", "private"), clock)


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
