"""The Match and its parts."""

from typing import Any

from rest_framework import serializers as s

from games.engine.cards import CARDS, MOVES, RANKS
from games.engine.match import LEVELS, STATUSES, STYLES, VISIBILITIES
from games.engine.table import TARGETS


class Shape(s.Serializer[Any]):
    pass


def number(about: str, **options: Any) -> s.IntegerField:
    return s.IntegerField(help_text=about, **options)


def numbers(about: str) -> s.ListField:
    return s.ListField(child=s.IntegerField(), help_text=about)


def cards(about: str, **options: Any) -> s.ListField:
    return s.ListField(child=s.ChoiceField(CARDS), help_text=about, **options)


def moves(about: str, **options: Any) -> s.ListField:
    return s.ListField(child=s.ChoiceField(MOVES), help_text=about, **options)


class Player(Shape):
    """A person at a table."""

    id = s.UUIDField()
    name = s.CharField(allow_null=True, help_text="Null once the player is deleted. Show it as plain text.")


class Bot(Shape):
    """A computer player."""

    level = s.ChoiceField(LEVELS)
    style = s.ChoiceField(STYLES)  # type: ignore[assignment]


class Seat(Shape):
    """A free seat has neither `player` nor `bot`. One played for an absent person has both."""

    seat = number("From 0, in playing order.")
    side = number("Partners share a side.")
    player = Player(allow_null=True)
    bot = Bot(allow_null=True)


class GameResult(Shape):
    """How a game ended."""

    game = number("From 1.")
    points = numbers("By side.")
    winner = number("A side; null for a void game.", allow_null=True)
    all_points = s.BooleanField(help_text="One side took all 8 points.")


class Trick(Shape):
    """Card `i` was played by seat `(opener + i) % players`."""

    opener = number("The seat that leads.")
    cards = cards("In the order played; empty before the lead.")
    holder = number("The seat that takes the trick as it stands.")
    points = number("The 10s and aces in it.")


class Game(Shape):
    """The game in play, or the last one."""

    number = s.IntegerField(help_text="From 1.")
    commitment = s.CharField(
        help_text='Hex SHA-256 of `salt + ":" + ",".join(deck)`; `game_ended` reveals both.'
    )
    removed = cards("The two 8s left out at 3, 5 and 6 players.")
    cutting_ranks = s.ListField(
        child=s.ChoiceField(RANKS), help_text="The ranks that cut any lead. The lead's own rank cuts it too."
    )
    stock = s.IntegerField(help_text="Cards left to draw.")
    hand_sizes = numbers("By seat.")
    points = numbers("By side.")
    trick = Trick(help_text="The one in play. Before the lead, its `holder` is its opener.")
    tricks = Trick(many=True, help_text="The finished tricks.")


class Turn(Shape):
    """Who is to move."""

    seat = number("The seat on turn.")
    number = s.IntegerField(help_text="Counts moves through the whole match from 1. Send it with your move.")
    deciding = s.BooleanField(help_text="The choice is to continue the trick or to say gata.")
    deadline = s.DateTimeField(allow_null=True, help_text="When the computer makes this move instead.")


class OwnSeat(Shape):
    """What only you see."""

    seat = number("Your seat.")
    hand = cards("Sorted by rank, then suit.")
    legal_moves = moves(
        "Empty unless it is your turn. Playing any of them whenever there are some ends a match."
    )


class Match(Shape):
    """A match as its caller sees it."""

    id = s.UUIDField()
    code = s.CharField(
        allow_null=True, help_text="The join code. Spectators get it only while a public match waits."
    )
    status = s.ChoiceField(STATUSES)
    seq = number("The last event's number. Of two Matches, the one with the higher `seq` is the newer.")
    created_at = s.DateTimeField()
    players = number("The number of seats.")
    target = s.ChoiceField(TARGETS, help_text="The wins that take the match.")
    visibility = s.ChoiceField(VISIBILITIES)
    turn_seconds = number("The turn clock; null for none.", allow_null=True)
    seats = Seat(many=True)
    wins = numbers("By side.")
    winner = number("A side, once the match is finished.", allow_null=True)
    results = GameResult(many=True, help_text="One for each finished game.")
    game = Game(allow_null=True, help_text="Null before the first deal.")
    turn = Turn(allow_null=True, help_text="Null unless playing, and between two games as `?at=` shows them.")
    paused = s.BooleanField(help_text="Every person is away. Joining again resumes the match.")
    starts_at = s.DateTimeField(allow_null=True, help_text="When computers fill a waiting quick match.")
    rematch_id = s.UUIDField(allow_null=True, help_text="The next match, once someone has asked for one.")
    you = OwnSeat(allow_null=True, help_text="Null for a spectator.")


class MatchList(Shape):
    """Matches, newest first."""

    results = Match(many=True)
    next = s.CharField(allow_null=True, help_text="The URL of the next page.")


class FieldError(Shape):
    """One wrong field."""

    field = s.CharField(
        allow_blank=True, help_text="A path such as `bots[0].level`; empty for the whole body."
    )
    detail = s.CharField()


class Problem(Shape):
    """An error, as in RFC 9457. The request changed nothing, except that a 500 or 503 may follow a commit."""

    type = s.CharField(help_text="Always `about:blank`.")
    title = s.CharField(help_text="The HTTP status phrase.")
    status = s.IntegerField()
    code = s.CharField(
        help_text="For programs. The set is open: treat a code that you do not know by its status."
    )
    detail = s.CharField(help_text="The cause, in Romanian or English by `Accept-Language`.")
    errors = FieldError(many=True, required=False, help_text="With `invalid`.")  # type: ignore[assignment]
    legal_moves = moves("With `illegal_move`.", required=False)
    match = Match(required=False, help_text="With `stale_turn` and `not_your_turn`.")
    game = number("With a refused record: the game, from 1.", required=False)
    move_number = number("With a record's `illegal_move`: the move within its game, from 1.", required=False)
