"""What an entry is called if nobody has named it."""

from collections.abc import Iterable, Sequence

from games.engine.computer_names import computer_name
from games.engine.match import Bot, Seat


def computer_names(occupants: Sequence[str | Bot]) -> list[str | None]:
    """Return each computer's name, and None for each player."""
    seats = [Seat(bot=each) if isinstance(each, Bot) else Seat(each) for each in occupants]
    return [computer_name(seats, n, seat.bot.style) if seat.bot else None for n, seat in enumerate(seats)]


def joined(names: Iterable[str | None]) -> str:
    return " & ".join(filter(None, names))
