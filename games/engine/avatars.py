"""The drawn faces of players, and which of them each seat of a table wears."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from hashlib import sha256
from typing import Final

from games.engine.match import Seat, Style

# Each group has at least as many faces as a table has seats, so one of them is always left.
_WOMEN: Final = ("headscarf", "flower", "braids", "curls", "bun", "beret")
_MEN: Final = ("moustache", "straw_hat", "spectacles", "cap", "beard", "sunglasses")
_ANIMALS: Final = ("fox", "bear", "owl", "cat", "rooster", "sheep", "frog", "hare")
AVATARS: Final = (*_ANIMALS, *_WOMEN, *_MEN)

# These agree with the computers' names.
_STYLE_AVATARS: Final[dict[Style, str]] = {
    "cautious": "headscarf",
    "balanced": "flower",
    "aggressive": "moustache",
    "team_player": "straw_hat",
    "expert": "spectacles",
}


def avatar_of(player: str, chosen: str | None) -> str:
    """Return a player's face. Someone who has chosen none has an animal, which says nothing about them."""
    return chosen or _animal_of(player)


def seat_avatars(seats: Sequence[Seat], chosen: Mapping[str, str]) -> tuple[str | None, ...]:
    """Return each seat's face, or None for a free seat. `chosen` holds the players' choices, by id.

    No two seats have the same. A chosen face comes before one that was not chosen, and then the lower seat
    before the higher. Whoever loses theirs gets the next one of its group.
    """
    wishes = []
    for seat in seats:
        if player := seat.player or seat.invited:
            wishes.append((player not in chosen, avatar_of(player, chosen.get(player))))
        else:
            wishes.append((True, _STYLE_AVATARS[seat.bot.style] if seat.bot else ""))
    return _all_different(tuple(wishes))


@lru_cache(maxsize=20_000)
def _animal_of(player: str) -> str:
    return _ANIMALS[sha256(player.encode()).digest()[-1] % len(_ANIMALS)]


@lru_cache(maxsize=10_000)
def _all_different(wishes: tuple[tuple[bool, str], ...]) -> tuple[str | None, ...]:
    """Each wish is a seat's face, after whether it gives way to a chosen one."""
    in_order = sorted((gives_way, seat, face) for seat, (gives_way, face) in enumerate(wishes) if face)
    worn: dict[int, str] = {}
    for _, seat, face in in_order:
        if face not in worn.values():
            worn[seat] = face
    for _, seat, face in in_order:
        if seat not in worn:
            group = next(each for each in (_ANIMALS, _WOMEN, _MEN) if face in each)
            following = (*group[group.index(face) :], *group)
            worn[seat] = next(other for other in following if other not in worn.values())
    return tuple(worn.get(seat) for seat in range(len(wishes)))
