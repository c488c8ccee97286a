"""The score sheet, which says how each game of a match ended."""

from typing import Annotated, TypedDict

from rest_framework.request import Request

from games.cards.names import DEFAULT_DECK
from games.engine.shapes.match import GameResultView, TrickView
from games.engine.view import result_view, trick_view
from games.http.operations import Answer, operation
from games.http.tickets import TicketQuery
from games.matches import selectors
from games.matches.routes.base import Watching
from games.narration.narrator import Narrator


class ScoredGameView(GameResultView):
    """A finished game, and how it came to its result."""

    tricks: Annotated[list[int], "The number of tricks taken, by side."]
    last_trick: Annotated[TrickView, "With `rules.last_trick`, its holder's side got a point for it."]
    text: Annotated[
        str,
        "The result and its reasons in one sentence, as you see them. It holds players' names, so show it as "
        "plain text.",
    ]


class ScoreSheetView(TypedDict):
    """A match's finished games."""

    games: Annotated[list[ScoredGameView], "In the order played."]


_EXAMPLE: ScoreSheetView = {
    "games": [
        {
            "game": 1,
            "points": [4, 4],
            "winner": 1,
            "all_points": False,
            "stake": 1,
            "tricks": [7, 6],
            "last_trick": {"opener": 0, "cards": ["KH", "7C"], "holder": 1, "points": 0},
            "text": "Ileana wins the game 4–4; of the tied sides, the last to take a trick wins.",
        }
    ]
}


class ScoreSheet(Watching):
    @operation(
        "get_score_sheet",
        "Get a match's score sheet",
        tag="following",
        translated=True,
        query=TicketQuery,
        answers={200: Answer("The score sheet.", _EXAMPLE)},
    )
    def get(self, request: Request, id: str) -> ScoreSheetView:
        """Anyone who can see the match may call this, at any time. It shows only cards that were played."""
        current = selectors.readable(id, self.reader)
        state, match = current.state, self.match(current)
        tricks_by_game = selectors.tricks_by_game(state, self.reader, self.address)
        narrator = Narrator(self.language, DEFAULT_DECK)
        games: list[ScoredGameView] = []
        for result, tricks in zip(state.results, tricks_by_game, strict=False):
            shown, takers = result_view(result), [state.side_of(trick.holder) for trick in tricks]
            games.append(
                {
                    **shown,
                    "tricks": [takers.count(side) for side in range(len(state.wins))],
                    "last_trick": trick_view(tricks[-1]),
                    "text": narrator.result(shown, match, self.viewer),
                }
            )
        return {"games": games}
