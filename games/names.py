"""Players' names: dropping what draws nothing, and finding those that could pass for another."""

import unicodedata
from functools import cache, lru_cache
from typing import Any

from games.engine.computer_names import COMPUTER_NAMES

# What other clients call them, the browser of release 1.0 among them.
_ALSO_COMPUTERS = (
    *("Computer", "Calculator", "Calculatorul", "Bot", "Beginner", "Începător", "Medium", "Mediu", "Expert"),
    *("Radu", "Matei", "Oana"),
)

_UNSEEN = r"[\p{Default_Ignorable_Code_Point}\u2800\ufff9-\ufffc\U0001d159]"
_UNSHAPED = r"[\p{Latin}\p{Greek}\p{Cyrillic}\p{Hangul}\p{Common}\p{Inherited}]"
_NEEDED = (
    # Joined emoji, an emoji's colour, keycaps, and the flags of regions.
    r"(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\ufe0f?)\u200d(?=\p{Extended_Pictographic})",
    r"(?<=[\p{Emoji}--[0-9#*]])[\ufe0e\ufe0f]",
    r"(?<=[0-9#*])\ufe0f(?=\u20e3)",
    r"(?<=\U0001f3f4)[\U000e0030-\U000e007a]{3,7}\U000e007f",
    # The letter forms of Persian, Indic scripts, Han and the like, and the end of right-to-left text.
    rf"(?<=[\p{{L}}\p{{M}}--{_UNSHAPED}--{_UNSEEN}]\p{{Mn}}?)[\u200c\u200d\u180e\p{{Variation_Selector}}]",
    r"(?<=[\p{Bidi_Class=R}\p{Bidi_Class=AL}&&\p{L}])[\u200e\u200f\u061c]",
)
# The confusables that the library keeps apart, and the ș and ț of older keyboards.
_SAME_LETTERS = str.maketrans({"0": "o", "1": "l", "m": "rn", "ş": "ș", "ţ": "ț"})


def visible(name: str) -> str:
    """The name without the characters that draw nothing; empty if nothing else is in it."""
    name = unicodedata.normalize("NFC", _invisible().sub(lambda found: found[1] or "", name)).strip()
    return name if any(unicodedata.category(char)[0] in "LNPS" for char in name) else ""


@cache
def _invisible() -> Any:
    # Imported late: a worker and the sweeper never read a name.
    import regex

    return regex.compile(f"({'|'.join(_NEEDED)})|{_UNSEEN}", regex.V1)


@lru_cache(maxsize=10_000)
def lookalikes(names: tuple[tuple[str, str], ...]) -> frozenset[str]:
    """Of one table's (id, name) pairs, the ids whose name could pass for another's or for a computer's."""
    looks = {player: _looks(name) for player, name in names}
    return frozenset(
        player
        for player, own in looks.items()
        if own & _taken() or any(own & theirs for other, theirs in looks.items() if other != player)
    )


def _looks(name: str) -> frozenset[str]:
    """Unicode's skeleton (UTS 39), as typed and in lower case: I passes for l, and also for i."""
    # Imported late: only a web process shows names.
    from disarm import skeleton_key

    shown = "".join(visible(name).split())
    keys = (skeleton_key(each) for each in (shown, shown.lower()))
    return frozenset(key.translate(_SAME_LETTERS) for key in keys)


@cache
def _taken() -> frozenset[str]:
    """The empty name is here for blank ones stored by release 1.0, so that they are shown with their tag."""
    names = (*(name for style in COMPUTER_NAMES.values() for name in style), *_ALSO_COMPUTERS, "")
    return frozenset(look for name in names for look in _looks(name))
