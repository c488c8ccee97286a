"""The models.

A match's setup and events are the source of truth. What is marked as derived is computed from them.
"""

from games.models.advice import Advice
from games.models.apps import App, AppIdempotencyKey, AppLink, AppMatch
from games.models.archive import Archive
from games.models.credentials import Device, SignInCode
from games.models.damage import Damage
from games.models.decisions import Decision, ForbiddenWord
from games.models.matches import CODE_LENGTH, Event, IdempotencyKey, Match
from games.models.moderation import Block, Report, SentInvitation
from games.models.operators import Operator
from games.models.outbox import Notice, Push, PushKey, PushRefusal, PushSubscription
from games.models.players import NAME_LENGTH, FormerName, Player
from games.models.ratings import Delisting, RatedMatch, Rating, RatingChange, Rung
from games.models.seats import FormerSeat, Invitation, Outcome, Seat
from games.models.totals import DailyTotal
from games.models.tournaments import (
    TableChange,
    Tournament,
    TournamentEntry,
    TournamentMember,
    TournamentPairing,
    TournamentRemoval,
    TournamentStandings,
)
from games.models.uptime import Uptime

__all__ = [
    "CODE_LENGTH",
    "NAME_LENGTH",
    "Advice",
    "App",
    "AppIdempotencyKey",
    "AppLink",
    "AppMatch",
    "Archive",
    "Block",
    "DailyTotal",
    "Damage",
    "Decision",
    "Delisting",
    "Device",
    "Event",
    "ForbiddenWord",
    "FormerName",
    "FormerSeat",
    "IdempotencyKey",
    "Invitation",
    "Match",
    "Notice",
    "Operator",
    "Outcome",
    "Player",
    "Push",
    "PushKey",
    "PushRefusal",
    "PushSubscription",
    "RatedMatch",
    "Rating",
    "RatingChange",
    "Report",
    "Rung",
    "Seat",
    "SentInvitation",
    "SignInCode",
    "TableChange",
    "Tournament",
    "TournamentEntry",
    "TournamentMember",
    "TournamentPairing",
    "TournamentRemoval",
    "TournamentStandings",
    "Uptime",
]
