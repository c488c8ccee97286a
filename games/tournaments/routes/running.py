"""What the organiser does to run a tournament: starting rounds, ruling on pairings and cancelling it."""

from rest_framework.request import Request

from games.http.input.forms import refuse
from games.http.operations import Answer, operation
from games.language import Text
from games.tournaments import answers, errors, forms
from games.tournaments.routes import examples
from games.tournaments.routes.base import A_TOURNAMENT, TOURNAMENT_ID, Organising, id_in_path
from games.tournaments.services import organising
from games.tournaments.shapes import PairingView, TournamentView


class Start(Organising):
    @operation(
        "start_tournament",
        "Start a tournament, or its next round",
        tag="tournaments",
        answers={200: A_TOURNAMENT},
        errors=[errors.TooFewEntries(), errors.RoundInPlay(), errors.TournamentOver()],
    )
    def post(self, request: Request, id: str) -> TournamentView:
        """For the organiser, who may also start early or cut a break short. A pair that lacks a partner gets
        a `medium` computer. A large round is paired and its tables are opened just after the answer, so wait
        for the next `version`. A retry gets `round_in_play` until that round is over."""
        return answers.tournament_view(organising.start(self.reader, id), self.reader)


class Result(Organising):
    path_parameters = [TOURNAMENT_ID, id_in_path("pairing", "The pairing's id.")]

    @operation(
        "rule_on_pairing",
        "Rule on a pairing",
        tag="tournaments",
        body=(forms.Ruling, {"winner": examples.ENTRY["id"], "note": examples.NOTE}),
        answers={200: Answer("The pairing.", examples.RULED)},
        errors=[errors.PairingNotFound(), errors.OwnPairing(), errors.RulingTooLate()],
    )
    def put(self, request: Request, id: str, pairing: str) -> PairingView:
        """For the organiser. It ends a match that is still open, and otherwise changes only the standings. It
        is refused from a day after the end, and in a knock-out once the next round is paired. If you play in
        the pairing, you can only give it to your opponent. It is safe to retry."""
        try:
            ruled = organising.rule(self.reader, id, pairing, self.body["winner"], self.body["note"])
        except errors.NotInPairing:
            refuse(Text("Must be one of this pairing's two entries, or null."), "winner")
        return answers.pairing_views(ruled.tournament, [ruled])[0]


class Cancel(Organising):
    @operation(
        "cancel_tournament",
        "Cancel a tournament",
        tag="tournaments",
        answers={200: A_TOURNAMENT},
        errors=[errors.TournamentOver()],
    )
    def post(self, request: Request, id: str) -> TournamentView:
        """For the organiser. It ends the open matches, and the results so far stay. It is safe to retry."""
        return answers.tournament_view(organising.cancel(self.reader, id), self.reader)
