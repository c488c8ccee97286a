"""Events, and the Update that carries them."""

from typing import Annotated, Literal, TypedDict, get_args

from games.engine.events import REACTIONS, ControlReason, LeaveReason
from games.engine.shapes.kinds import Card, Id, Move, Mover, OpenSet, Status, Tagged, Time
from games.engine.shapes.match import BotView, GameResultView, MatchView, PlayerView, TrickView


class Logged(TypedDict):
    seq: Annotated[int, "From 1, with no gaps. Everyone sees the same events under the same numbers."]
    at: Time
    text: Annotated[
        str | None,
        "What happened, in one sentence, as you see it. Null unless you ask with `text=true`. It holds "
        "players' names, so show it as plain text.",
    ]


class Occupant(TypedDict):
    seat: int
    player: PlayerView | None
    bot: BotView | None


class SeatTakenEvent(Logged, Occupant):
    """A person or a computer sat down."""

    type: Literal["seat_taken"]


class SeatLeftEvent(Logged, Occupant):
    """A seat came free before the match began. After `moved`, the next event says where the person sits."""

    type: Literal["seat_left"]
    reason: Annotated[str, OpenSet(get_args(LeaveReason))]


class InvitedEvent(Logged):
    """A seat is kept for a player."""

    type: Literal["invited"]
    seat: int
    player: PlayerView | None


class DeclinedEvent(Logged):
    """An invited player said no. The seat is free, except during a check-in."""

    type: Literal["declined"]
    seat: int
    player: PlayerView | None


class ClockResetEvent(Logged):
    """The server was down while this seat's clock ran, so the seat has a whole turn from now."""

    type: Literal["clock_reset"]
    seat: int


class HostStartedEvent(Logged):
    """The host started a match that has `auto_start: false`. The deal follows."""

    type: Literal["host_started"]
    seat: int


class WaitedLongerEvent(Logged):
    """A person at a waiting quick table asked to wait longer. `starts_at` moves once all of them have."""

    type: Literal["waited_longer"]
    seat: int


class DeadlineResetEvent(Logged):
    """The server was down during a check-in or a countdown to a forfeit, so the absent get more time."""

    type: Literal["deadline_reset"]
    until: Annotated[Time, "The new `starts_at` or `forfeits_at`."]


class ForfeitedEvent(Logged):
    """A side is out, and its people cannot come back. If the match goes on, the computer plays for them."""

    type: Literal["forfeited"]
    side: int


class PlayedOutEvent(Logged):
    """The time for the match is up. The computer makes everyone's moves from now on."""

    type: Literal["played_out"]


class GameStartedEvent(Logged):
    """A game was dealt."""

    type: Literal["game_started"]
    game: Annotated[int, "From 1."]
    opener: Annotated[int, "The seat that leads first."]
    removed: Annotated[list[Card], "The two 8s left out at 3, 5 and 6 players."]
    commitment: Annotated[str, "The hash of the deck, as in `Game.commitment`."]
    hand: Annotated[list[Card] | None, "Yours; null for a spectator."]


class DrawView(TypedDict):
    """What one seat drew."""

    seat: int
    count: Annotated[int, "The number of cards drawn."]
    cards: Annotated[list[Card] | None, "Null unless the seat is yours."]


class EndedTrickView(TrickView):
    """A trick that has been collected, and the draws that followed."""

    draws: Annotated[list[DrawView], "The holder first; empty once the stock is."]


class MoveMadeEvent(Logged):
    """A card was played, or gata said."""

    type: Literal["move_made"]
    turn: Annotated[int, "The `turn.number` that this move answered."]
    seat: int
    move: Move
    by: Mover
    holder: Annotated[int, "The seat that holds the trick after this move."]
    trick: Annotated[EndedTrickView | None, "The trick that this move ended, if it did."]


class GameEndedEvent(Logged, GameResultView):
    """A game ended. `deck` and `salt` let you check its commitment."""

    type: Literal["game_ended"]
    deck: Annotated[list[Card], "From the top."]
    salt: Annotated[str, "128 random bits, in hex."]


class MatchEndedEvent(Logged):
    """The match was finished or abandoned. Only reactions and a rematch can follow."""

    type: Literal["match_ended"]
    status: Annotated[Status, "`finished` or `abandoned`."]
    winner: Annotated[int | None, "A side; null if the match was abandoned."]
    wins: Annotated[list[int], "By side."]


class ControlChangedEvent(Logged):
    """The computer took over a person's seat, or gave it back."""

    type: Literal["control_changed"]
    seat: int
    bot: Annotated[BotView | None, "Null when the person is back."]
    reason: Annotated[str, OpenSet(get_args(ControlReason))]


class ReactionEvent(Logged):
    """A greeting to the table."""

    type: Literal["reaction"]
    seat: int
    reaction: Annotated[str, OpenSet(REACTIONS)]


class RematchOfferedEvent(Logged):
    """The next match exists, with a seat for everyone. If it is abandoned, another can be offered."""

    type: Literal["rematch_offered"]
    seat: int
    match_id: Annotated[Id, "The next match."]


class UnknownEvent(Logged):
    """An event of a type that is newer than this document. Skip it."""

    type: str


EventView = Annotated[
    SeatTakenEvent
    | SeatLeftEvent
    | GameStartedEvent
    | MoveMadeEvent
    | GameEndedEvent
    | MatchEndedEvent
    | ControlChangedEvent
    | ReactionEvent
    | RematchOfferedEvent
    | InvitedEvent
    | DeclinedEvent
    | ClockResetEvent
    | HostStartedEvent
    | WaitedLongerEvent
    | DeadlineResetEvent
    | ForfeitedEvent
    | PlayedOutEvent
    | UnknownEvent,
    Tagged("Event", "Something that happened. Skip a `type` that you do not know."),
]


class UpdateView(TypedDict):
    """What polling and streaming both deliver."""

    events: list[EventView]
    match: Annotated[
        MatchView, "The state after the last of `events`, or the current state if there are none."
    ]
    more: Annotated[bool, "A page limit cut the list short: ask again after `match.seq`."]
