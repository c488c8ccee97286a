"""The routes with which an app makes a sign-in link, and a browser opens it."""

from typing import Annotated, Any, TypedDict

from rest_framework.request import Request

from games import registry
from games.engine.shapes.kinds import Time
from games.engine.view import timestamp
from games.errors import MatchNotFound
from games.http.input.fields import Identifier, Number, String
from games.http.input.forms import Form, refuse
from games.http.operations import Answer, operation
from games.http.spec import examples
from games.http.views import AnonymousResource
from games.integrations import links
from games.integrations.forms import ExternalId
from games.integrations.routes import NO_SUCH_MEMBER, AppPlayerView, AppResource
from games.language import Text
from games.matches import selectors
from games.players.routes import ANA, device_name
from games.players.selectors import identity
from games.players.shapes import Identity
from games.storage.readers import Reader

_CODE = "K7M2QX9P4TRD8WNBC3HF6ZJA5V"


class CreateAppLink(ExternalId):
    """Whom the link signs in, and where it leads. By default that is the first screen."""

    match = Identifier(required=False, help_text="A match that the player may watch or join.")
    tournament = Identifier(required=False, help_text="A tournament that the player may watch or enter.")
    expires_in = Number(1, links.MOST_SECONDS, default=links.DEFAULT_SECONDS, help_text="In seconds.")

    def validate(self, fields: dict[str, Any]) -> dict[str, Any]:
        if "match" in fields and "tournament" in fields:
            refuse(Text("Give `match` or `tournament`, but not both."), "tournament")
        return fields


class PreviewLink(Form):
    """An app's link."""

    code = String(help_text="The link, or its last part.")


class OpenLink(PreviewLink):
    """An app's link, and the device that opens it."""

    device = device_name()


class AppLinkView(TypedDict):
    """A link for one of your users."""

    url: Annotated[str, "Whoever opens it first plays as that user, so send it to them alone."]
    expires_at: Time


class LinkPreviewView(Identity):
    """The player whom a link would sign in."""


class AppLinks(AppResource):
    @operation(
        "create_app_link",
        "Get a link that takes a user to their table",
        tag="apps",
        body=(CreateAppLink, {"external_id": "user-17"}),
        answers={
            201: Answer(
                "The link.", {"url": f"https://example.org/#/link/{_CODE}", "expires_at": examples.TIME}
            )
        },
    )
    def post(self, request: Request) -> AppLinkView:
        """Opening the link signs the browser in as that player, once. A chat's preview of it does not use it
        up. A player has one link at a time, so this voids their earlier one. It is safe to retry.
        """
        player = self.app.players.filter(external_id=self.body["external_id"], blocked=False).first()
        if player is None:
            refuse(NO_SUCH_MEMBER, "external_id")
        destination = self._destination(Reader(str(player.id)))
        code, expires_at = links.create(player, self.body["expires_in"])
        # The code is in the fragment, which a browser does not send and so no log can hold.
        url = request.build_absolute_uri("/") + f"#/link/{destination}{code}"
        return {"url": url, "expires_at": timestamp(expires_at)}

    def _destination(self, member: Reader) -> str:
        """Return the browser client's path that the link leads to."""
        if tournament := self.body.get("tournament"):
            path = self._path_to_tournament(tournament, member)
            return path or refuse(
                Text("There is no such tournament, or it is private to others."), "tournament"
            )
        if not (match_id := self.body.get("match")):
            return ""
        path = self._path_to_match(match_id, member)
        return path or refuse(
            Text("There is no such match, or this player can neither watch nor join it."), "match"
        )

    def _path_to_tournament(self, tournament_id: str, member: Reader) -> str | None:
        if any(sees(tournament_id, member) for sees in registry.tournament_readers):
            return f"tournament/{tournament_id}/"
        codes = (code_of(tournament_id, self.reader) for code_of in registry.tournament_codes)
        return next((f"enter/{code}/" for code in codes if code), None)

    def _path_to_match(self, match_id: str, member: Reader) -> str | None:
        try:
            current = selectors.readable(match_id, self.reader)
        except MatchNotFound:
            return None
        if selectors.may_read(current, member):
            return f"match/{match_id}/"
        code = current.match_for(None, self.reader.app)["code"]
        return f"join/{code}/" if code and current.state.free_seats else None


class LinkPreviews(AnonymousResource):
    @operation(
        "preview_link",
        "See whom an app's link signs in",
        tag="players",
        body=(PreviewLink, {"code": _CODE}),
        answers={200: Answer("The player.", ANA)},
        errors=[links.DeadLink()],
    )
    def post(self, request: Request) -> LinkPreviewView:
        """It does not use the link up, so a client that holds another player can ask its user first."""
        return identity(links.player_of(self.body["code"]))


class LinkOpenings(AnonymousResource):
    @operation(
        "open_link",
        "Sign in with an app's link",
        tag="players",
        body=(OpenLink, {"code": _CODE, "device": "Phone"}),
        answers={201: Answer("The player.", {**ANA, "token": "sep_…", "expires_at": examples.TIME})},
        errors=[links.DeadLink()],
    )
    def post(self, request: Request) -> AppPlayerView:
        """The token lasts a day, and can neither make codes nor delete the player. The link is used up even
        if the answer is lost, so then ask the app for another.
        """
        player, token, expires_at = links.use(self.body["code"], self.body["device"])
        return {**identity(player), "token": token, "expires_at": timestamp(expires_at)}
