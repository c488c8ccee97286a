"""Reading a tournament: its state, pairings and standings, and tickets for spectators."""

from functools import partial
from typing import Annotated

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from rest_framework.request import Request

from games.engine.view import timestamp
from games.http import tickets
from games.http.operations import Answer, operation
from games.http.paging import LAST_PAGE, page_of
from games.http.spec.examples import TIME
from games.live.response import can_wait, live
from games.tournaments import answers, forms, selectors, spreadsheet, waiting
from games.tournaments.engine.standings import Standing
from games.tournaments.routes import examples
from games.tournaments.routes.base import A_TOURNAMENT, TournamentResource, Watching
from games.tournaments.shapes import PairingListView, StandingListView, TournamentTicketView, TournamentView

_CSV = "text/csv"


class OneTournament(Watching):
    @operation(
        "get_tournament",
        "A tournament",
        tag="tournaments",
        query=forms.TournamentQuery,
        answers={200: A_TOURNAMENT},
    )
    def get(self, request: Request, id: str) -> TournamentView | HttpResponse:
        """If you send the current `version` and `wait`, the server answers when something changes. Read the
        entries, pairings or standings again then."""
        current, wait = answers.tournament_view(self.tournament(), self.reader), self.query["wait"]
        if current["version"] != self.query.get("version") or not (wait and can_wait(request)):
            return current
        return live(self, waiting.long_poll(current, self.reader, wait))


class Pairings(Watching):
    @operation(
        "list_pairings",
        "A tournament's pairings",
        tag="tournaments",
        query=forms.PairingsQuery,
        answers={200: Answer("A page of them.", {"results": [examples.PAIRING], **LAST_PAGE})},
    )
    def get(self, request: Request, id: str) -> PairingListView:
        """Who meets whom, with the scores so far. A score is at most a few seconds behind its match."""
        tournament = self.tournament()
        select = partial(selectors.pairings, tournament, self.query.get("round"), self.query.get("entry"))
        rows, links = page_of(self, select, lambda last: f"{last.round}-{last.table}")
        return {"results": answers.pairing_views(tournament, rows), **links}


class Standings(Watching):
    @operation(
        "list_standings",
        "A tournament's standings",
        tag="tournaments",
        query=forms.StandingsQuery,
        answers={200: Answer("A page of them.", {"results": [examples.STANDING], **LAST_PAGE})},
    )
    def get(self, request: Request, id: str) -> StandingListView:
        """They count every pairing that is decided. If a result comes in while you page, an entry can be
        missed or listed twice, and the tournament's `version` changes."""
        only = self.query.get("entry")
        rows = [row for row in selectors.standings(self.tournament()) if only in (None, row.entry)]

        def select(start: int | None, limit: int) -> list[Standing]:
            return rows[start or 0 :][:limit]

        page, links = page_of(self, select, lambda last: str(rows.index(last) + 1))
        return {"results": answers.standing_views(page), **links}


class StandingsFile(Watching):
    @operation(
        "download_standings",
        "The standings for a spreadsheet",
        tag="tournaments",
        query=tickets.TicketQuery,
        answers={
            200: Answer(
                "A header, and a line for each entry.",
                spreadsheet.standings_csv([examples.STANDING]).decode("utf-8-sig"),
                Annotated[str, "CSV in UTF-8, with a byte order mark."],
                _CSV,
                {"Content-Disposition": "A name for the file."},
            )
        },
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        """All the standings as CSV. A name that a spreadsheet could take for a formula or a number has an
        apostrophe before it."""
        tournament = self.tournament()
        body = spreadsheet.standings_csv(answers.standing_views(selectors.standings(tournament)))
        name = f"{slugify(tournament.name) or 'standings'}.csv"
        headers = {"Content-Disposition": content_disposition_header(True, name)}
        return HttpResponse(body, f"{_CSV}; charset=utf-8", headers=headers)


class Tickets(TournamentResource):
    @operation(
        "create_tournament_ticket",
        "Get a ticket for spectators of a tournament",
        tag="tournaments",
        body=(forms.CreateTournamentTicket, {"spectator": True}),
        answers={
            200: Answer(
                "The ticket.",
                TournamentTicketView(
                    ticket="spc_…",
                    url=f"https://example.org/api/v1/tournaments/{examples.ID}?ticket=spc_…",
                    embed_url=f"https://example.org/embed/tournament/{examples.ID}?ticket=spc_…",
                    expires_at=TIME,
                ),
            )
        },
    )
    def post(self, request: Request, id: str) -> TournamentTicketView:
        """The ticket works on every route that reads this tournament or one of its matches, for as long as
        you may see them yourself. It shows no hand, and no private tournament's code. It is safe to retry."""
        self.tournament()
        ticket, expires_at = tickets.issue_spectator_ticket(self, id)
        return {
            "ticket": ticket,
            "url": request.build_absolute_uri(f"/api/v1/tournaments/{id}?ticket={ticket}"),
            "embed_url": tickets.embed_url(request, "tournament", id, ticket),
            "expires_at": timestamp(expires_at),
        }
