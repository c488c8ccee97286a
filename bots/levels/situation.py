"""A seat's view, read into the few facts that a decision rests on. Suits never matter, so these are ranks."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeAlias

from games.engine.cards import CARDS, GATA, POINT_RANKS, Move, rank_of
from games.engine.table import side_count, side_of
from games.engine.view import View

Option: TypeAlias = str
"""A rank, or gata."""
Phase = Literal["lead", "follow", "decide"]

FULL_DECK = Counter(map(rank_of, CARDS))


def option_of(move: Move) -> Option:
    return GATA if move == GATA else rank_of(move)


@dataclass(frozen=True)
class Situation:
    players: int
    seat: int
    hand: list[str]
    moves: dict[Option, Move]
    cutting: list[str]
    phase: Phase
    trick: list[str]
    opener: int
    holder: int
    stake: int
    game: View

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
            hand=[rank_of(card) for card in you["hand"]],
            moves=moves,
            cutting=game["cutting_ranks"],
            phase="decide" if match["turn"]["deciding"] else "follow" if trick["cards"] else "lead",
            trick=[rank_of(card) for card in trick["cards"]],
            opener=trick["opener"],
            holder=trick["holder"],
            stake=trick["points"],
            game=game,
        )

    @property
    def has_partner(self) -> bool:
        return side_count(self.players) < self.players

    @property
    def partner_holds(self) -> bool:
        return self.holder != self.seat and self.is_ours(self.holder)

    @property
    def our_points(self) -> int:
        points: int = self.game["points"][side_of(self.seat, self.players)]
        return points

    @property
    def rival_points(self) -> int:
        """The points of the best of the other sides."""
        points: list[int] = self.game["points"]
        return max(count for side, count in enumerate(points) if not self.is_ours(side))

    @property
    def ends_round(self) -> bool:
        return (len(self.trick) + 1) % self.players == 0

    @cached_property
    def unseen(self) -> Counter[str]:
        """How many cards of each rank are in other hands or in the stock."""
        played = [card for trick in self.game["tricks"] for card in trick["cards"]]
        return FULL_DECK - Counter([*map(rank_of, played + self.game["removed"]), *self.trick, *self.hand])

    def is_ours(self, seat: int) -> bool:
        return side_of(seat, self.players) == side_of(self.seat, self.players)

    def takes(self, option: Option) -> bool:
        """Whether this card would hold the trick that is on the table."""
        return bool(self.trick) and (option == self.trick[0] or option in self.cutting)

    def backing(self, lead: str) -> int:
        """How often this hand could continue after leading `lead`."""
        return sum(rank == lead or rank in self.cutting for rank in self.hand) - 1

    def threats(self, lead: str) -> int:
        """How many unseen cards could take a trick led with `lead`."""
        return sum(self.unseen[rank] for rank in {lead, *self.cutting})

    def stake_with(self, option: Option) -> int:
        return self.stake + (option in POINT_RANKS)
