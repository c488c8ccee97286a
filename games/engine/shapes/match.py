"""The Match and its parts."""

from typing import Annotated, NotRequired, TypedDict, get_args

from games.engine.avatars import AVATARS
from games.engine.match import ABSENCES, Away, EndReason
from games.engine.outcomes import Outcome
from games.engine.shapes.kinds import (
    Avatar,
    Card,
    Id,
    Kind,
    Level,
    Move,
    OpenSet,
    Rank,
    Status,
    Style,
    Tag,
    Target,
    Time,
    Visibility,
)
from games.engine.shapes.rules import RulesView


class PlayerView(TypedDict):
    """A person at a table."""

    id: Id
    name: Annotated[str | None, "Null if the player is deleted or banned. Show it as plain text."]
    tag: Tag
    kind: Kind
    avatar: Avatar
    lookalike: NotRequired[
        Annotated[
            bool,
            "At a seat, and not in events: the name could be taken for another at this table, or for a "
            "computer player's. Show the tag beside it.",
        ]
    ]


class BotView(TypedDict):
    """A computer player."""

    level: Level
    style: Style
    name: Annotated[str | None, "What to call it, such as `Ileana`. Null while it stands in for a person."]


class SeatView(TypedDict):
    """A free seat has no `player`, `bot` or `invited`. One played for an absent person has the first two."""

    seat: Annotated[int, "From 0, in playing order."]
    side: Annotated[int, "Partners share a side."]
    player: PlayerView | None
    bot: BotView | None
    invited: Annotated[PlayerView | None, "The player for whom the seat is kept."]
    avatar: Annotated[
        str | None,
        "The face to draw at this seat, or null if it is free. It is the person's own, unless another seat "
        "wears that.",
        OpenSet(AVATARS),
    ]
    away: Annotated[str | None, "Why the computer plays for the person.", OpenSet(get_args(Away))]
    forfeits_at: Annotated[
        Time | None, "When the person's side is out, unless one of its people joins again."
    ]
    outcome: Annotated[
        str | None,
        "The person's result, or a computer's side's. Null until the match is over, if it does not count for "
        "the person, and if their side shares the lead.",
        OpenSet(get_args(Outcome)),
    ]


class TournamentRoundView(TypedDict):
    """The tournament that a match belongs to."""

    id: Id
    name: Annotated[str, "Show it as plain text."]
    round: Annotated[int, "From 1."]


class SeriesView(TypedDict):
    """The running score of a match and its rematches. It starts again if the sides are other people."""

    number: Annotated[int, "This match's place in the series, from 2."]
    wins: Annotated[list[int], "The matches won, by side. This match is counted once it is over."]


class GameResultView(TypedDict):
    """How a game ended."""

    game: Annotated[int, "From 1."]
    points: Annotated[list[int], "By side."]
    winner: Annotated[int | None, "A side; null for a void game."]
    all_points: Annotated[bool, "One side took all the points: 8, or 9 where the last trick is one."]
    stake: Annotated[int, "What it added to its winner's `wins`: 0 if void, 2 or 3 only with `rules.stakes`."]


class TrickView(TypedDict):
    """Card `i` was played by seat `(opener + i) % players`."""

    opener: Annotated[int, "The seat that leads."]
    cards: Annotated[list[Card], "In the order played; empty before the lead."]
    holder: Annotated[int, "The seat that takes the trick as it stands."]
    points: Annotated[int, "The 10s and aces in it."]


class GameView(TypedDict):
    """The game in play, or the last one."""

    number: Annotated[int, "From 1."]
    commitment: Annotated[str, 'Hex SHA-256 of `salt + ":" + ",".join(deck)`; `game_ended` reveals both.']
    removed: Annotated[list[Card], "The two 8s left out at 3, 5 and 6 players."]
    cutting_ranks: Annotated[list[Rank], "The ranks that cut any lead. The lead's own rank cuts it too."]
    point_ranks: Annotated[list[Rank], "The ranks that are worth a point each."]
    hand_size: Annotated[int, "The cards in a full hand."]
    stock: Annotated[int, "Cards left to draw."]
    hand_sizes: Annotated[list[int], "By seat."]
    points: Annotated[list[int], "By side."]
    trick: Annotated[TrickView, "The one in play. Before the lead, its `holder` is its opener."]
    tricks: Annotated[list[TrickView], "The finished tricks."]


class TurnView(TypedDict):
    """Who is to move."""

    seat: Annotated[int, "The seat on turn."]
    number: Annotated[int, "Counts moves through the whole match from 1. Send it with your move."]
    deciding: Annotated[bool, "The choice is to continue the trick or to say gata."]
    deadline: Annotated[Time | None, "When the computer makes this move instead."]


class OwnSeatView(TypedDict):
    """What only you see."""

    seat: Annotated[int, "Your seat."]
    hand: Annotated[list[Card], "Sorted by rank, then suit."]
    legal_moves: Annotated[
        list[Move], "Empty unless it is your turn. Playing any of them whenever there are some ends a match."
    ]
    outcome: Annotated[
        str | None,
        "Null until the match is over, and if it does not count for you.",
        OpenSet(get_args(Outcome)),
    ]
    rating_change: Annotated[
        int | None, "What the match did to your rating. Null unless it is rated and has an `outcome` for you."
    ]
    outcome_if_left: Annotated[
        str | None,
        "What it counts as if you leave now and do not come back, while the others play on. Null if leaving "
        "brings you no loss, and once the match is over.",
        OpenSet(get_args(Outcome)),
    ]


class MemberView(TypedDict):
    """One of an app's players, who has a seat or is invited to one."""

    seat: int
    external_id: str


class MatchView(TypedDict):
    """A match as its caller sees it."""

    id: Id
    code: Annotated[
        str | None, "The join code. Spectators get it only if invited, or while a public unrated match waits."
    ]
    status: Status
    seq: Annotated[
        int, "The last event's number. Of two Matches, the one with the higher `seq` is the newer."
    ]
    created_at: Time
    players: Annotated[int, "The number of seats."]
    target: Annotated[Target, "The wins that take the match."]
    rules: RulesView
    rated: Annotated[bool, "Its result changes its people's ratings."]
    visibility: Visibility
    turn_seconds: Annotated[int | None, "The turn clock; null for none."]
    seats: list[SeatView]
    wins: Annotated[list[int], "By side. With `rules.stakes` they can pass the target."]
    winner: Annotated[
        int | None, "A side, once the match is finished. It can be a side that is out: see `leading_sides`."
    ]
    results: Annotated[list[GameResultView], "One for each finished game."]
    game: Annotated[GameView | None, "Null before the first deal."]
    turn: Annotated[TurnView | None, "Null unless playing, and between two games as `?at=` shows them."]
    paused: Annotated[bool, "Every person is away. Joining again resumes the match."]
    starts_at: Annotated[Time | None, "When computers fill a waiting quick match, or when a check-in ends."]
    rematch_id: Annotated[Id | None, "The next match, once someone has asked for one."]
    label: Annotated[str | None, "The name that an app gave a match which it made."]
    host: Annotated[int | None, "The seat that alone may start and kick; null if the table is not hosted."]
    ended_at: Time | None
    end_reason: Annotated[str | None, "Null until the match is over.", OpenSet(get_args(EndReason))]
    end_note: Annotated[str | None, "What the organiser who ended the match wrote. Show it as plain text."]
    leading_sides: Annotated[
        list[int],
        "The sides to which a finished match goes: of those still in, the ones with the most wins. It is "
        "`[winner]` unless that side is out. Sides can share the lead, and it is empty if none stayed.",
    ]
    absence: Annotated[
        str, "With `forfeit`, a side whose people are all away for 60 s is out.", OpenSet(ABSENCES)
    ]
    auto_start: Annotated[bool, "If false, a full table waits for its host to start it."]
    check_in_seconds: Annotated[
        int | None, "How long it waits for its players to join; null if it has no check-in."
    ]
    prepared: Annotated[bool, "Its maker chose the first decks, so it counts in no statistics."]
    played_out: Annotated[bool, "Its time is up, and the computer makes everyone's moves. The result stands."]
    rematch_of: Annotated[Id | None, "The match before this one, if it is a rematch."]
    series: Annotated[SeriesView | None, "Null unless it is a rematch among the same sides."]
    tournament: TournamentRoundView | None
    join_refusal: Annotated[
        str | None,
        "The error that `join` gives you because you were removed from this table or declined it.",
        OpenSet(("kicked", "declined")),
    ]
    members: Annotated[list[MemberView] | None, "The calling app's own players. Null for any other caller."]
    you: Annotated[OwnSeatView | None, "Null for a spectator."]
