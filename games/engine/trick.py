"""A trick. Card `i` was played by seat `(opener + i) % players`."""

from dataclasses import dataclass

from games.engine.cards import Card, points_in, rank_of
from games.engine.rules import DEFAULT_RULES, Rules
from games.engine.table import cutting_ranks, side_of


@dataclass(frozen=True, slots=True)
class Trick:
    opener: int
    cards: tuple[Card, ...]
    holder: int

    @classmethod
    def opened_by(cls, seat: int) -> "Trick":
        return cls(seat, (), seat)

    @property
    def points(self) -> int:
        return points_in(self.cards)

    def next_seat(self, players: int) -> int:
        return (self.opener + len(self.cards)) % players

    def round_is_complete(self, players: int) -> bool:
        return bool(self.cards) and len(self.cards) % players == 0

    def taking_ranks(self, players: int, rules: Rules = DEFAULT_RULES) -> tuple[str, ...]:
        """Return the ranks that take this trick: the lead's rank and the cutting ranks."""
        lead, cutting = rank_of(self.cards[0]), cutting_ranks(players, rules)
        return cutting if lead in cutting else (lead, *cutting)

    def opener_decides(self, players: int, rules: Rules = DEFAULT_RULES) -> bool:
        """Return whether the opener must continue or say gata, now that everyone has played.

        The caller checks that the opener still has cards.
        """
        match rules.continuing:
            case "opponent":
                return side_of(self.holder, players, rules) != side_of(self.opener, players, rules)
            case "others":
                return self.holder != self.opener
            case "always":
                return True
            case "never":
                return False

    def with_card(self, card: Card, players: int, rules: Rules = DEFAULT_RULES) -> "Trick":
        takes = not self.cards or rank_of(card) in self.taking_ranks(players, rules)
        return Trick(self.opener, (*self.cards, card), self.next_seat(players) if takes else self.holder)
