"""Cleans players' names of invisible characters, and finds names that could be mistaken for another."""

import unicodedata
from functools import cache, lru_cache
from typing import Any

from games.engine.computer_names import COMPUTER_NAMES

# Other names that clients give to computer players, including those in release 1.0's browser client.
_OTHER_COMPUTER_NAMES = (
    *("Computer", "Calculator", "Calculatorul", "Bot", "Beginner", "Începător", "Medium", "Mediu", "Expert"),
    *("Radu", "Matei", "Oana"),
)

_INVISIBLE = r"[\p{Default_Ignorable_Code_Point}\u2800\ufff9-\ufffc\U0001d159]"
_SCRIPTS_WITHOUT_JOINERS = r"[\p{Latin}\p{Greek}\p{Cyrillic}\p{Hangul}\p{Common}\p{Inherited}]"
_KEPT_PATTERNS = (
    # These invisible characters are kept. Emoji need them for joined sequences, colour, keycaps and regional
    # flags.
    r"(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\ufe0f?)\u200d(?=\p{Extended_Pictographic})",
    r"(?<=[\p{Emoji}--[0-9#*]])[\ufe0e\ufe0f]",
    r"(?<=[0-9#*])\ufe0f(?=\u20e3)",
    r"(?<=\U0001f3f4)[\U000e0030-\U000e007a]{3,7}\U000e007f",
    # Persian, Indic scripts, Han and others need these to shape letters or to end right-to-left text.
    rf"(?<=[\p{{L}}\p{{M}}--{_SCRIPTS_WITHOUT_JOINERS}--{_INVISIBLE}]\p{{Mn}}?)"
    r"[\u200c\u200d\u180e\p{Variation_Selector}]",
    r"(?<=[\p{Bidi_Class=R}\p{Bidi_Class=AL}&&\p{L}])[\u200e\u200f\u061c]",
)
# These look alike, but the library does not treat them so. Older keyboards type ş and ţ for ș and ț.
_SAME_LETTERS = str.maketrans({"0": "o", "1": "l", "m": "rn", "ş": "ș", "ţ": "ț"})


def visible(name: str) -> str:
    """Return the name without its invisible characters, or "" if nothing visible remains."""
    name = unicodedata.normalize("NFC", _invisible_pattern().sub(lambda found: found[1] or "", name)).strip()
    return name if any(unicodedata.category(char)[0] in "LNPS" for char in name) else ""


@cache
def _invisible_pattern() -> Any:
    # The import is late because workers and the sweeper never read a name.
    import regex

    return regex.compile(f"({'|'.join(_KEPT_PATTERNS)})|{_INVISIBLE}", regex.V1)


@lru_cache(maxsize=10_000)
def lookalikes(names: tuple[tuple[str, str], ...]) -> frozenset[str]:
    """Return the ids of the players whose names could be mistaken for another's or for a computer's.

    `names` has an (id, name) pair for each player at one table.
    """
    skeletons = {player: _skeletons(name) for player, name in names}
    return frozenset(
        player
        for player, own in skeletons.items()
        if own & _reserved_skeletons()
        or any(own & theirs for other, theirs in skeletons.items() if other != player)
    )


def _skeletons(name: str) -> frozenset[str]:
    """Return the name's skeletons (Unicode UTS 39). Two names look alike if they share a skeleton.

    There is one for the name as typed and one for its lower case, because "I" can be mistaken for both "l"
    and "i".
    """
    # The import is late because only a web process shows names.
    from disarm import skeleton_key

    shown = "".join(visible(name).split())
    keys = (skeleton_key(each) for each in (shown, shown.lower()))
    return frozenset(key.translate(_SAME_LETTERS) for key in keys)


@cache
def _reserved_skeletons() -> frozenset[str]:
    """Return the skeletons of the computers' names.

    The empty name is included so that blank names stored by release 1.0 are shown with their tag.
    """
    names = (*(name for style in COMPUTER_NAMES.values() for name in style), *_OTHER_COMPUTER_NAMES, "")
    return frozenset(skeleton for name in names for skeleton in _skeletons(name))
