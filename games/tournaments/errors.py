"""The exceptions with which a tournament refuses a request."""

from dataclasses import dataclass

from games.errors import Denial, UnknownCode
from games.language import Text


class TournamentNotFound(Denial):
    code = "not_found"
    text = Text("There is no such tournament, or it is private and you have not entered it.")


class UnknownTournamentCode(UnknownCode):
    text = Text("No tournament has this code.")


class UnknownPartnerCode(UnknownCode):
    text = Text("No pair in this tournament has this partner code.")


class EntryNotFound(Denial):
    code = "not_found"
    text = Text("This tournament has no such entry.")


class PairingNotFound(Denial):
    code = "not_found"
    text = Text("This tournament has no such pairing.")


class NotOrganiser(Denial):
    code = "not_organiser"
    text = Text("Only the tournament's organiser may do this.")


class NotEntered(Denial):
    code = "not_entered"
    text = Text("You have not entered this tournament.")


class WasRemoved(Denial):
    code = "removed"
    text = Text("The organiser has removed you from this tournament.")


class OnlyForPeople(Denial):
    code = "wrong_kind"
    text = Text("This tournament is for people, and not for bots.")


class OnlyForBots(Denial):
    code = "wrong_kind"
    text = Text("This tournament is for bots, and not for people.")


class OwnPairing(Denial):
    code = "own_pairing"
    text = Text("You play in this pairing, so you can only give it to your opponent.")


class EntriesClosed(Denial):
    code = "entries_closed"
    text = Text("This tournament takes no more entries.")


@dataclass(eq=False)
class TournamentFull(Denial):
    code = "tournament_full"
    text = Text("This tournament is full. Its limit of entries is {most}.")
    most: int


@dataclass(eq=False)
class TooManyComputers(Denial):
    code = "tournament_full"
    text = Text("This tournament takes no more computers. Its limit of such entries is {most}.")
    most: int


class PairFull(Denial):
    code = "pair_full"
    text = Text("This pair already has both its players.")


class AlreadyEntered(Denial):
    code = "already_entered"
    text = Text("A player can be in only one entry of a tournament.")


class TooFewEntries(Denial):
    code = "too_few_entries"
    text = Text("A tournament needs at least two entries to start.")


class RoundInPlay(Denial):
    code = "round_in_play"
    text = Text("The current round is still being played.")


class TournamentOver(Denial):
    code = "tournament_over"
    text = Text("This tournament is over.")


class RulingTooLate(Denial):
    code = "ruling_closed"
    text = Text("A result cannot be changed once the tournament has been over for a day.")


class NextRoundPaired(Denial):
    code = "ruling_closed"
    text = Text("In a knock-out, a result cannot be changed once the next round is paired.")


class ByeNotRuled(Denial):
    code = "ruling_closed"
    text = Text("A bye has no result to change.")


class NotInPairing(Exception):
    """A ruling names a winner who is not one of the pairing's entries."""


@dataclass(eq=False)
class CannotEnter(Exception):
    """An app names a member who is not one of its players, or who is banned."""

    member: int


class StartOutOfRange(Exception):
    """A new tournament's `starts_at` has passed, or is too far ahead."""
