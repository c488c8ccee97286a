"""The facts that a computer needs for a decision, taken from a seat's view. Suits never matter to it."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeAlias

from games.engine.cards import CARDS, GATA, POINT_RANKS, TOTAL_POINTS, Card, Move, rank_of
from games.engine.match import Bot
from games.engine.rules import DEFAULT_RULES, RULE_NAMES, Rules, rules_for
from games.engine.table import side_count, side_of
from games.engine.view import View

Option: TypeAlias = str
"""A rank, or gata."""
Phase = Literal["lead", "follow", "decide"]

FULL_DECK = Counter(map(rank_of, CARDS))


def option_of(move: Move) -> Option:
    return GATA if move == GATA else rank_of(move)


def rules_of(match: View) -> Rules:
    """Return the match's rules. A Match from a server that predates house rules has the default ones."""
    named = match.get("rules")
    return (
        rules_for(match["players"], **{rule: named[rule] for rule in RULE_NAMES}) if named else DEFAULT_RULES
    )


@dataclass(frozen=True)
class Situation:
    players: int
    seat: int
    cards: tuple[Card, ...]
    hand: list[str]
    moves: dict[Option, Move]
    cutting: list[str]
    phase: Phase
    trick: list[str]
    opener: int
    holder: int
    trick_points: int
    game: View
    rules: Rules
    bots: list[Bot | None]
    """By seat: the computer that plays it, or None for a person."""
    wins_needed: list[int]

    @classmethod
    def of(cls, match: View) -> "Situation":
        you, game = match["you"], match["game"]
        if not you or not you["legal_moves"]:
            raise ValueError("There is no move to make: it is not this seat's turn.")
        trick = game["trick"]
        moves: dict[Option, Move] = {}
        for move in you["legal_moves"]:
            moves.setdefault(option_of(move), move)
        return cls(
            players=match["players"],
            seat=you["seat"],
            cards=tuple(you["hand"]),
            hand=[rank_of(card) for card in you["hand"]],
            moves=moves,
            cutting=game["cutting_ranks"],
            phase="decide" if match["turn"]["deciding"] else "follow" if trick["cards"] else "lead",
            trick=[rank_of(card) for card in trick["cards"]],
            opener=trick["opener"],
            holder=trick["holder"],
            trick_points=trick["points"],
            game=game,
            rules=rules_of(match),
            bots=[seat["bot"] and Bot(seat["bot"]["level"], seat["bot"]["style"]) for seat in match["seats"]],
            wins_needed=[match["target"] - wins for wins in match["wins"]],
        )

    @property
    def sides(self) -> int:
        return side_count(self.players, self.rules)

    @property
    def side(self) -> int:
        return side_of(self.seat, self.players, self.rules)

    @property
    def total_points(self) -> int:
        return TOTAL_POINTS + self.rules.last_trick

    @property
    def we_hold(self) -> bool:
        return self.is_ours(self.holder)

    @property
    def partner_holds(self) -> bool:
        return self.holder != self.seat and self.we_hold

    @property
    def our_points(self) -> int:
        points: int = self.game["points"][self.side]
        return points

    @property
    def rival_points(self) -> int:
        """The points of the best of the other sides."""
        points: list[int] = self.game["points"]
        return max(count for side, count in enumerate(points) if side != self.side)

    @property
    def ends_round(self) -> bool:
        """Whether this seat is the last to play before the turn returns to the opener."""
        return (len(self.trick) + 1) % self.players == 0

    @cached_property
    def unseen(self) -> Counter[str]:
        """How many cards of each rank are in other hands or in the stock."""
        played = [card for trick in self.game["tricks"] for card in trick["cards"]]
        return FULL_DECK - Counter([*map(rank_of, played + self.game["removed"]), *self.trick, *self.hand])

    def is_ours(self, seat: int) -> bool:
        return side_of(seat, self.players, self.rules) == self.side

    def takes(self, option: Option) -> bool:
        """Return whether playing this rank would make this seat the holder of the trick."""
        return bool(self.trick) and (option == self.trick[0] or option in self.cutting)

    def backing(self, lead: str) -> int:
        """Return how many times this hand could continue after leading `lead`."""
        if self.rules.continuing == "never":
            return 0
        return sum(rank == lead or rank in self.cutting for rank in self.hand) - 1

    def threats(self, lead: str) -> int:
        """Return how many unseen cards could take a trick led with `lead`."""
        return sum(self.unseen[rank] for rank in {lead, *self.cutting})

    def points_with(self, option: Option) -> int:
        """Return the trick's points after this option is played."""
        return self.trick_points + (option in POINT_RANKS)
