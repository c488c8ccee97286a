"""Events, and the Update that carries them."""

from drf_spectacular.utils import PolymorphicProxySerializer
from rest_framework import serializers as s

from games.api.spec.shapes import Bot, GameResult, Match, Player, Shape, Trick, cards, number, numbers
from games.engine.cards import MOVES
from games.engine.events import MOVERS
from games.engine.match import STATUSES


class BaseEvent(Shape):
    seq = number("From 1, with no gaps. Everyone sees the same events under the same numbers.")
    type = s.CharField()
    at = s.DateTimeField()


class SeatTakenEvent(BaseEvent):
    """A person or a computer sat down."""

    seat = s.IntegerField()
    player = Player(allow_null=True)
    bot = Bot(allow_null=True)


class SeatLeftEvent(SeatTakenEvent):
    """A person gave up a seat before the match began."""


class GameStartedEvent(BaseEvent):
    """A game was dealt."""

    game = number("From 1.")
    opener = number("The seat that leads first.")
    removed = cards("The two 8s left out at 3, 5 and 6 players.")
    commitment = s.CharField(help_text="The hash of the deck, as in `Game.commitment`.")
    hand = cards("Yours; null for a spectator.", allow_null=True)


class Draw(Shape):
    """What one seat drew."""

    seat = s.IntegerField()
    count = number("The number of cards drawn.")
    cards = cards("Null unless the seat is yours.", allow_null=True)


class EndedTrick(Trick):
    """A trick that has been collected, and the draws that followed."""

    draws = Draw(many=True, help_text="The holder first; empty once the stock is.")


class MoveMadeEvent(BaseEvent):
    """A card was played, or gata said."""

    turn = number("The `turn.number` that this move answered.")
    seat = s.IntegerField()
    move = s.ChoiceField(MOVES)
    by = s.ChoiceField(MOVERS)
    holder = number("The seat that holds the trick after this move.")
    trick = EndedTrick(allow_null=True, help_text="The trick that this move ended, if it did.")


class GameEndedEvent(GameResult, BaseEvent):
    """A game ended. `deck` and `salt` let you check its commitment."""

    deck = cards("From the top.")
    salt = s.CharField(help_text="128 random bits, in hex.")


class MatchEndedEvent(BaseEvent):
    """The match was finished or abandoned. Only reactions and a rematch can follow."""

    status = s.ChoiceField(STATUSES, help_text="`finished` or `abandoned`.")
    winner = number("A side; null if the match was abandoned.", allow_null=True)
    wins = numbers("By side.")


class ControlChangedEvent(BaseEvent):
    """The computer took over a person's seat, or gave it back."""

    seat = s.IntegerField()
    bot = Bot(allow_null=True, help_text="Null when the person is back.")
    reason = s.CharField(help_text="`timeout`, `left` or `returned`. The set is open.")


class ReactionEvent(BaseEvent):
    """A greeting to the table."""

    seat = s.IntegerField()
    reaction = s.CharField(help_text="One of `Reaction`. The set is open.")


class RematchOfferedEvent(BaseEvent):
    """The next match exists, with everyone in the same seats."""

    seat = s.IntegerField()
    match_id = s.UUIDField(help_text="The next match.")


class UnknownEvent(BaseEvent):
    """An event of a type that is newer than this document. Skip it."""


EVENT_SHAPES = {
    "seat_taken": SeatTakenEvent,
    "seat_left": SeatLeftEvent,
    "game_started": GameStartedEvent,
    "move_made": MoveMadeEvent,
    "game_ended": GameEndedEvent,
    "match_ended": MatchEndedEvent,
    "control_changed": ControlChangedEvent,
    "reaction": ReactionEvent,
    "rematch_offered": RematchOfferedEvent,
}


def event_list() -> PolymorphicProxySerializer:
    # `finishing` takes the last entry out of the discriminator's mapping, and leaves it in the union.
    return PolymorphicProxySerializer(
        component_name="Event",
        serializers={**EVENT_SHAPES, "*": UnknownEvent},
        resource_type_field_name="type",
        many=True,
    )


class Update(Shape):
    """What polling and streaming both deliver."""

    events = event_list()
    match = Match(help_text="The state after the last of `events`, or the current state if there are none.")
    more = s.BooleanField(help_text="A page limit cut the list short: ask again after `match.seq`.")
