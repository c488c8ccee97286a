"""The types of the shapes' fields, and the `Annotated` markers that describe them in OpenAPI."""

from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from games.engine import cards, events, match
from games.engine.avatars import AVATARS
from games.engine.table import ALL_TARGETS


@dataclass(frozen=True)
class ClosedSet:
    """Marks an enum. Never add a value to one, because generated clients throw on an unknown value."""

    name: str
    about: str
    values: tuple[str, ...] | tuple[int, ...]
    constants: tuple[str, ...] = ()
    """Names for values that a generator would otherwise call `VALUE_12`."""


@dataclass(frozen=True)
class OpenSet:
    """Marks a string whose known values are documented. A later release may add more."""

    values: tuple[str, ...]


@dataclass(frozen=True)
class Format:
    name: str


@dataclass(frozen=True)
class Between:
    least: int
    most: int


@dataclass(frozen=True)
class AtMost:
    items: int


@dataclass(frozen=True)
class Tagged:
    """Marks a union whose members are told apart by a constant `type`.

    The last member has no constant. It matches the types that later releases add.
    """

    name: str
    about: str


_RANKS = ("SEVEN", "EIGHT", "NINE", "TEN", "JACK", "QUEEN", "KING", "ACE")
_CARDS = tuple(f"{rank}_OF_{suit}" for rank in _RANKS for suit in ("HEARTS", "DIAMONDS", "CLUBS", "SPADES"))

CARD = ClosedSet("Card", "A rank, then a suit: hearts, diamonds, clubs or spades.", cards.CARDS, _CARDS)
MOVE = ClosedSet(
    "Move", "A card, or `gata`: the opener gives the trick up to its holder.", cards.MOVES, (*_CARDS, "GATA")
)
RANK = ClosedSet("Rank", "The 10s and aces are a point each.", cards.RANKS, _RANKS)
TARGET = ClosedSet(
    "Target", "The wins that take the match.", ALL_TARGETS, tuple(f"WINS_{n}" for n in ALL_TARGETS)
)
STATUS = ClosedSet(
    "MatchStatus",
    "`waiting` for its seats to fill, `playing`, or over: `finished`, or `abandoned` by all.",
    match.STATUSES,
)
VISIBILITY = ClosedSet("Visibility", "Anyone can find and watch a `public` match.", match.VISIBILITIES)
LEVEL = ClosedSet("Level", "How well a computer plays.", match.LEVELS)
STYLE = ClosedSet("Style", "In what manner a computer plays.", match.STYLES)
REACTION = ClosedSet("Reaction", "A greeting to the table.", events.REACTIONS)
MOVER = ClosedSet(
    "Mover",
    "Who chose a move: the person, a computer in its seat, or the computer as the clock ran out.",
    events.MOVERS,
)

PlayerKind = Literal["person", "bot"]
PLAYER_KINDS: tuple[PlayerKind, ...] = get_args(PlayerKind)

Kind = Annotated[
    str,
    "`bot` is somebody's program, as opposed to the server's own computer players.",
    OpenSet(PLAYER_KINDS),
]
Tag = Annotated[str, "Four characters, fixed for a player, that tell namesakes apart."]
Avatar = Annotated[str, "A drawn face. `list_avatars` has its picture.", OpenSet(AVATARS)]
Id = Annotated[str, Format("uuid")]
Time = Annotated[str, Format("date-time")]
Chance = Annotated[float, Format("double"), Between(0, 1)]
Card = Annotated[str, CARD]
Move = Annotated[str, MOVE]
Rank = Annotated[str, RANK]
Target = Annotated[int, TARGET]
Status = Annotated[match.Status, STATUS]
Visibility = Annotated[match.Visibility, VISIBILITY]
Level = Annotated[match.Level, LEVEL]
Style = Annotated[match.Style, STYLE]
Mover = Annotated[events.Mover, MOVER]
