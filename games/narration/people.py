"""What a sentence calls the players. The reader is "you", and everyone else goes by their name."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from games.engine.shapes.match import MatchView, PlayerView
from games.engine.view import View
from games.language import Text

Words: TypeAlias = Text | str


class SeatWording(NamedTuple):
    """One clause, said to the reader and said of someone else."""

    you: Text
    other: Text


class SideWording(NamedTuple):
    """One clause, said of the reader's side and of another, each with one player and with several."""

    you: Text
    your_team: Text
    other: Text
    other_team: Text


def with_commas(items: Sequence[Words]) -> Text:
    """Join items as "a, b, c"."""
    joined = Text.untranslated("{first}").format(first=items[0])
    for item in items[1:]:
        joined = Text.untranslated("{first}, {next}").format(first=joined, next=item)
    return joined


def listed(items: Sequence[Words]) -> Words:
    """Join items as "a, b and c"."""
    *others, last = items
    if not others:
        return last
    return Text.in_context("narration", "{first} and {last}").format(first=with_commas(others), last=last)


class People:
    def __init__(self, match: MatchView, viewer: str | None) -> None:
        self.match = match
        self._players = [seat["player"] for seat in match["seats"]]
        at_table = [player for seat in match["seats"] if (player := seat["player"] or seat["invited"])]
        self._lookalikes = {player["id"] for player in at_table if player.get("lookalike")}
        # All spectators share one narration, so someone who has left the table reads their own name.
        self._viewer = viewer if any(player["id"] == viewer for player in at_table) else None

    def undo_leaving(self, event: View) -> None:
        """Put a player back in the seat that they left, so that earlier events of that seat name them."""
        self._players[event["seat"]] = event["player"]

    def is_person(self, seat: int) -> bool:
        return self._players[seat] is not None

    def of_player(self, player: PlayerView, wording: SeatWording) -> Text:
        if player["id"] == self._viewer:
            return wording.you
        return wording.other.format(name=self._player_name(player))

    def of_seat(self, seat: int, wording: SeatWording) -> Text:
        return wording.you if self._is_viewer(seat) else wording.other.format(name=self._seat_name(seat))

    def of_side(self, side: int, wording: SideWording) -> Text:
        seats = [seat["seat"] for seat in self.match["seats"] if seat["side"] == side]
        if len(seats) == 1:
            return self.of_seat(seats[0], SeatWording(wording.you, wording.other))
        if any(self._is_viewer(seat) for seat in seats):
            return wording.your_team
        return wording.other_team.format(names=listed([self._seat_name(seat) for seat in seats]))

    def _is_viewer(self, seat: int) -> bool:
        player = self._players[seat]
        return player is not None and player["id"] == self._viewer

    def _seat_name(self, seat: int) -> Words:
        if player := self._players[seat]:
            return self._player_name(player)
        bot = self.match["seats"][seat]["bot"]
        return (bot["name"] if bot else None) or ""

    def _player_name(self, player: PlayerView) -> Words:
        name = player["name"] or Text.in_context("narration", "Nameless player")
        if player["id"] in self._lookalikes:
            return Text.untranslated("{name} (#{tag})").format(name=name, tag=player["tag"])
        return name
