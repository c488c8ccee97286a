"""What the computer players are called."""

from collections.abc import Sequence
from functools import lru_cache

from games.engine.match import Seat, Style

# A style's names all have different initials, and there is one for each seat of the largest table.
COMPUTER_NAMES: dict[Style, tuple[str, ...]] = {
    "cautious": ("Veta", "Safta", "Floarea", "Tinca", "Catrina", "Paraschiva"),
    "balanced": ("Ileana", "Sanda", "Doina", "Anca", "Zamfira", "Ruxandra"),
    "aggressive": ("Iancu", "Pintea", "Gruia", "Toma", "Novac", "Corbea"),
    "team_player": ("Dinu", "Nelu", "Mitică", "Costel", "Gică", "Fănel"),
    "expert": ("Spiru", "Titu", "Anghel", "Grigore", "Barbu", "Haralamb"),
}


def computer_name(seats: Sequence[Seat], number: int, style: Style) -> str:
    """Name the computer in a seat. It takes its style's first name whose initial no lower seat's has."""
    earlier = (seat.bot.style for seat in seats[:number] if seat.bot and not seat.player)
    return _names((*earlier, style))[-1]


@lru_cache(maxsize=4096)
def _names(styles: tuple[Style, ...]) -> tuple[str, ...]:
    by_initial: dict[str, str] = {}
    for style in styles:
        name = next(name for name in COMPUTER_NAMES[style] if name[0] not in by_initial)
        by_initial[name[0]] = name
    return tuple(by_initial.values())
