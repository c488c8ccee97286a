"""The types of the answers about tournaments."""

from typing import Annotated, Final, TypedDict, get_args

from games.engine.match import STATUSES
from games.engine.shapes.kinds import PLAYER_KINDS, Id, OpenSet, Target, Time, Visibility
from games.engine.shapes.match import BotView, PlayerView
from games.engine.shapes.rules import RulesView
from games.http.paging import Next, NextCursor
from games.models.tournaments import TOURNAMENT_STATUSES, DecidedBy
from games.tournaments.engine.state import FORMATS

ENTRANT_KINDS: Final = (*PLAYER_KINDS, "any")


class EntryMemberView(TypedDict):
    """A player or a computer. One of the two is null."""

    player: PlayerView | None
    bot: BotView | None


class EntryView(TypedDict):
    """One competitor in a tournament: a single player or a pair."""

    id: Id
    name: Annotated[
        str | None,
        "The name that it was given, or else its members' names. Null if they are all deleted or banned. "
        "Show it as plain text.",
    ]
    members: Annotated[list[EntryMemberView], "A pair has only one while it waits for a partner."]
    withdrawn: bool


class OwnEntryView(TypedDict):
    """Your own part in a tournament."""

    organiser: Annotated[bool, "You run it."]
    entry: Annotated[EntryView | None, "Null if you have not entered."]
    partner_code: Annotated[str | None, "What your partner sends to `join_tournament`, while you lack one."]
    match_id: Annotated[Id | None, "Your match in this round, until it is over. Join it to check in."]


class OrganiserView(TypedDict):
    """Who runs a tournament. One of the two is null."""

    player: PlayerView | None
    app: Annotated[str | None, "The app's name."]


class TournamentView(TypedDict):
    """A tournament as its caller sees it."""

    id: Id
    code: Annotated[
        str | None,
        "The code for `join_tournament`. If it is private, only its organiser and entrants get it.",
    ]
    version: Annotated[
        str, "An opaque value that changes whenever it, its entries, its pairings or its standings do."
    ]
    status: Annotated[str, OpenSet(TOURNAMENT_STATUSES)]
    name: Annotated[str, "Show it as plain text."]
    organiser: OrganiserView
    format: Annotated[str, OpenSet(FORMATS)]
    team_size: Annotated[int, "1 for single players, and 2 for pairs."]
    rounds: Annotated[
        int | None, "The rounds that are planned. Null until a round robin or a knock-out starts."
    ]
    target: Annotated[Target, "The wins that take a match."]
    rules: RulesView
    turn_seconds: int
    visibility: Visibility
    kind: Annotated[str, "Who may enter.", OpenSet(ENTRANT_KINDS)]
    starts_at: Annotated[Time | None, "Null if the organiser starts it."]
    check_in_seconds: Annotated[int, "How long each round waits for its players."]
    round_seconds: Annotated[int | None, "How long a round may take, with its check-in. Null for no limit."]
    break_seconds: Annotated[int | None, "The time between rounds. Null if the organiser starts each."]
    created_at: Time
    ended_at: Time | None
    entries: Annotated[int, "The number of entries, with those that withdrew after the start."]
    accepts_entries: Annotated[bool, "It has not started, or it is a Swiss that still takes late entries."]
    round: Annotated[int, "The latest round that was paired, from 1. It is 0 before the first."]
    round_in_play: Annotated[bool, "That round still lacks a result."]
    round_ends_at: Annotated[Time | None, "When the computer finishes this round's matches."]
    next_round_at: Annotated[
        Time | None, "When the next round is paired. Null during a round, and if the organiser must start it."
    ]
    you: Annotated[OwnEntryView | None, "Null without a token or a key."]


class StandingView(TypedDict):
    """An entry's place."""

    rank: Annotated[int, "From 1. Entries that are level share a rank."]
    entry: EntryView
    points: Annotated[int, "One for each win, win by forfeit and bye."]
    buchholz: Annotated[int, "The sum of its opponents' points. It breaks ties only in a Swiss."]
    game_difference: Annotated[int, "Games won less games lost."]
    withdrawn: bool


class PairingView(TypedDict):
    """Two entries that meet in a round, or one that has a bye."""

    id: Id
    round: Annotated[int, "From 1."]
    table: Annotated[int, "From 1. In a knock-out, the winners of tables 2n-1 and 2n meet at table n."]
    entries: Annotated[list[EntryView], "By side in the match."]
    match_id: Annotated[Id | None, "Null for a bye, for a withdrawal, and until the table is open."]
    match_status: Annotated[str | None, "`waiting` during check-in.", OpenSet(STATUSES)]
    wins: Annotated[list[int], "By entry: the score so far, and then the games that count in the standings."]
    winner: Annotated[Id | None, "An entry's id. Null if it is undecided, or if nobody gets the point."]
    decided_by: Annotated[
        str | None,
        "Null until it is decided, and if a cancellation cut it short.",
        OpenSet(get_args(DecidedBy)),
    ]
    note: Annotated[str | None, "The organiser's reason for a ruling. Show it as plain text."]


class TournamentListView(TypedDict):
    """Tournaments, newest first."""

    results: list[TournamentView]
    next: Next
    next_cursor: NextCursor


class EntryListView(TypedDict):
    """Entries, in order of entry until the start, and then in order of seeding."""

    results: list[EntryView]
    next: Next
    next_cursor: NextCursor


class StandingListView(TypedDict):
    """Standings, the best first."""

    results: list[StandingView]
    next: Next
    next_cursor: NextCursor


class PairingListView(TypedDict):
    """Pairings, by round and then by table."""

    results: list[PairingView]
    next: Next
    next_cursor: NextCursor


class TournamentTicketView(TypedDict):
    """A way to watch one tournament and its matches without a token."""

    ticket: Annotated[str, "The value for `?ticket=`."]
    url: Annotated[str, "The Tournament's address, with the ticket."]
    embed_url: Annotated[str, "A page that shows the tournament, and that any site may frame."]
    expires_at: Time
