"""Listing a tournament's entries, and adding and removing them as its organiser."""

from functools import partial

from rest_framework.authentication import BaseAuthentication
from rest_framework.permissions import IsAuthenticatedOrReadOnly
from rest_framework.request import Request

from games.http.authentication import TokenOrAppKey
from games.http.input.forms import refuse
from games.http.operations import Answer, operation
from games.http.paging import LAST_PAGE, page_of
from games.language import Text
from games.players import naming
from games.tournaments import answers, errors, forms, selectors
from games.tournaments.routes import examples
from games.tournaments.routes.base import TOURNAMENT_ID, Organising, Watching, id_in_path
from games.tournaments.services import entering
from games.tournaments.shapes import EntryListView, EntryView


class Entries(Watching):
    permission_classes = [IsAuthenticatedOrReadOnly]

    def get_authenticators(self) -> list[BaseAuthentication]:
        """A spectator's ticket is only for reading."""
        is_write = getattr(self.request, "method", None) == "POST"
        return [TokenOrAppKey()] if is_write else super().get_authenticators()

    @operation(
        "list_entries",
        "A tournament's entries",
        tag="tournaments",
        query=forms.EntriesQuery,
        answers={200: Answer("A page of them.", {"results": [examples.ENTRY], **LAST_PAGE})},
    )
    def get(self, request: Request, id: str) -> EntryListView:
        """Everyone who has entered."""
        rows, links = page_of(
            self, partial(selectors.entries, self.tournament()), lambda last: str(last.seed)
        )
        views = answers.entry_views(row.id for row in rows)
        return {"results": [views[str(row.id)] for row in rows if str(row.id) in views], **links}

    @operation(
        "add_entry",
        "Add an entry",
        tag="tournaments",
        body=(forms.AddEntry, {"members": [{"bot": {"level": "medium"}}]}),
        answers={201: Answer("The entry.", examples.COMPUTER)},
        errors=[
            errors.NotOrganiser(),
            errors.OnlyForPeople(),
            errors.EntriesClosed(),
            errors.TournamentFull(24),
            errors.AlreadyEntered(),
        ],
    )
    def post(self, request: Request, id: str) -> EntryView:
        """For the organiser. Anyone can add computers, and an app can also add its own players. A retry with
        the same players gives the same entry, but a retry with only computers adds another."""
        naming.check_allowed(self.body.get("name"))
        members = forms.read_members(self.body, selectors.organised(id, self.reader))
        try:
            entry = entering.add(self.reader, id, self.body.get("name", ""), members)
        except errors.CannotEnter as error:
            why = Text("The app has no such player, or they are banned.")
            refuse(why, f"members[{error.member}].external_id")
        return answers.entry_views([entry.id])[str(entry.id)]


class OneEntry(Organising):
    path_parameters = [TOURNAMENT_ID, id_in_path("entry", "The entry's id.")]

    @operation(
        "remove_entry",
        "Remove an entry",
        tag="tournaments",
        answers={204: Answer("Removed.")},
        errors=[errors.EntryNotFound(), errors.TournamentOver()],
    )
    def delete(self, request: Request, id: str, entry: str) -> None:
        """For the organiser. Its players cannot join again. After the start it counts as a withdrawal, and
        the entry stays in the standings. A retry changes nothing, but before the start gets `not_found`."""
        entering.remove(self.reader, id, entry)
