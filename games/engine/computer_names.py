"""What the computer players are called."""

from collections.abc import Sequence

from games.engine.match import Seat, Style

COMPUTER_NAMES: dict[Style, tuple[str, ...]] = {
    "cautious": ("Veta", "Leana", "Safta", "Floarea", "Tinca", "Catrina"),
    "balanced": ("Ileana", "Sanda", "Ilinca", "Doina", "Anca", "Domnica"),
    "aggressive": ("Iancu", "Pintea", "Gruia", "Toma", "Novac", "Corbea"),
    "team_player": ("Dinu", "Nelu", "Mitică", "Costel", "Gică", "Fănel"),
    "expert": ("Spiru", "Titu", "Anghel", "Grigore", "Traian", "Barbu"),
}


def computer_name(seats: Sequence[Seat], number: int, style: Style) -> str:
    """Name the computer in a seat. Computers of one style take its names in the order of their seats."""
    earlier = 0
    for seat in seats[:number]:
        if seat.bot and not seat.player and seat.bot.style == style:
            earlier += 1
    return COMPUTER_NAMES[style][earlier]
