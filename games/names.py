"""Cleans players' names of invisible characters, and finds names that could be mistaken for another."""

import unicodedata
from functools import cache, lru_cache
from typing import Any

from games.confusables import in_latin_letters, skeleton
from games.engine.computer_names import COMPUTER_NAMES

# Other names that clients give to computer players, including those in earlier releases' browser clients.
_OTHER_COMPUTER_NAMES = (
    *("Computer", "Calculator", "Calculatorul", "Bot", "Beginner", "Începător", "Medium", "Mediu", "Expert"),
    *("Radu", "Matei", "Oana", "Leana", "Ilinca", "Domnica", "Traian"),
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
    by_player = {player: skeletons(name) for player, name in names}
    return frozenset(
        player
        for player, own in by_player.items()
        if own & _reserved_skeletons()
        or any(own & theirs for other, theirs in by_player.items() if other != player)
    )


def skeletons(name: str) -> frozenset[str]:
    """Return the name's skeletons, without case or spacing. Two names look alike if they share one.

    There is one for the name as typed and one for its lower case, because "I" can be mistaken for both "l"
    and "i". Both are also taken with full-width and other fancy letters turned into plain ones.
    """
    shown = visible(name)
    spellings = (shown, unicodedata.normalize("NFKC", shown), in_latin_letters(shown))
    forms = {form for each in spellings for form in (each, each.lower())}
    return frozenset("".join(_caseless_skeleton(form).split()) for form in forms)


def holds_word(name: str, *words: str) -> bool:
    """Return whether the name holds any of the words, whatever its case, spacing, punctuation and diacritics.

    A look-alike character counts as the letter that it resembles.
    """
    lower = name.lower()
    # "1" can stand for "i" as well as for "l", and "rn" for "m".
    written = (name, lower, lower.replace("1", "i"), in_latin_letters(name))
    spelt = " ".join(f"{each} {each.replace('rn', 'm')}" for each in map(_bare_letters, written))
    return any(wanted in spelt for wanted in map(_bare_word, words) if wanted)


@lru_cache(maxsize=10_000)
def _bare_word(word: str) -> str:
    return _bare_letters(word.lower())


def _caseless_skeleton(text: str) -> str:
    # The second pass is needed because a capital can have another prototype than its small letter.
    return skeleton(skeleton(_invisible_pattern().sub("", text)).casefold()).casefold()


def _bare_letters(text: str) -> str:
    """Return the letters and digits of the text's skeleton."""
    parts = (_caseless_skeleton(char) for char in unicodedata.normalize("NFKC", text))
    letters = ("".join(filter(str.isalnum, part)) for part in parts)
    # The skeleton of "m" is "rn". It is changed back, or a word that begins with "n" would be found in "m".
    return "".join("m" if each == "rn" else each for each in letters)


@cache
def _reserved_skeletons() -> frozenset[str]:
    """Return the skeletons of the computers' names.

    The empty name is included so that blank names stored by release 1.0 are shown with their tag.
    """
    names = (*(name for style in COMPUTER_NAMES.values() for name in style), *_OTHER_COMPUTER_NAMES, "")
    return frozenset(each for name in names for each in skeletons(name))
