"""Filling in the `text` of a run of events."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from games.cards.names import DeckName
from games.engine.cards import GATA
from games.engine.shapes.events import EventView
from games.engine.shapes.match import MatchView
from games.engine.view import View
from games.language import Language, Text
from games.narration import play, results, seating
from games.narration.people import People


@dataclass(frozen=True)
class Narrator:
    language: Language
    deck: DeckName

    def narrate(self, events: Sequence[EventView], match: MatchView, viewer: str | None) -> None:
        """Give each event its `text`. `match` is the state after the last of them, as `viewer` sees it.

        An event does not say whether a card was led or who sat in a seat at the time. We work that out by
        undoing the events one by one from `match`, so no earlier page of events is needed.
        """
        people = People(match, viewer)
        game = match["game"]
        trick = list(game["trick"]["cards"]) if game else []
        hands_are_empty = game is not None and not any(game["hand_sizes"])
        event: Any
        for event in reversed(events):
            if event["type"] == "move_made":
                if event["trick"]:
                    trick = list(event["trick"]["cards"])
                if event["move"] != GATA:
                    trick.pop()
                clauses = play.move_made(event, people, self.deck, trick, is_last=hands_are_empty)
                hands_are_empty = False
            else:
                clauses = self._clauses(event, people)
                hands_are_empty = hands_are_empty or event["type"] == "game_ended"
            if event["type"] == "seat_left":
                people.undo_leaving(event)
            sentence = self._joined(clauses)
            event["text"] = sentence if event["type"] == "reaction" else f"{sentence}."

    def result(self, result: View, match: MatchView, viewer: str | None) -> str:
        """Return the sentence for a game's result, which is the `text` of its `game_ended`."""
        return f"{self._joined(results.game_ended(result, People(match, viewer)))}."

    def _joined(self, clauses: Sequence[Text]) -> str:
        return "; ".join(clause.into(self.language) for clause in clauses)

    def _clauses(self, event: View, people: People) -> list[Text]:
        match event["type"]:
            case "game_started":
                return play.game_started(event, people, self.deck)
            case "game_ended":
                return results.game_ended(event, people)
            case "match_ended":
                return results.match_ended(event, people)
        return [seating.clause(event, people)]
