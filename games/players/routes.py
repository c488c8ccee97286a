"""The routes that create a guest, and that read, change and delete the caller's own player."""

from rest_framework.request import Request

from games.engine.avatars import AVATARS
from games.engine.shapes.kinds import PLAYER_KINDS
from games.engine.tags import tag_of
from games.http.input.fields import Choice, Flag
from games.http.input.forms import Form
from games.http.input.names import Name
from games.http.operations import Answer, operation
from games.http.spec import examples
from games.http.views import AnonymousResource, Resource
from games.limits import rates
from games.players import naming, selectors, services
from games.players.permissions import LimitedToken, require_full_token
from games.players.shapes import NewPlayerView, ProfileView

_NAME = (
    "Any script, but no control characters, and no word that the operator forbids. Stored as NFC, without "
    "invisible characters."
)


def device_name() -> Name:
    return Name(default=str, help_text="What to call this device in your list of them.")


class CreatePlayer(Form):
    """A new guest."""

    name = Name(
        required=False, allow_null=True, help_text=f"{_NAME} One is made up if it is absent or blank."
    )
    kind = Choice(
        PLAYER_KINDS,
        default="person",
        help_text="`bot` for a program. It is shown at every table, and never changes.",
    )
    device = device_name()


class RenamePlayer(Form):
    """A change to your profile."""

    name = Name(required=False, help_text=f"{_NAME} One is made up if it is blank.")
    avatar = Choice(AVATARS, required=False, help_text="Your face, from `list_avatars`.")
    accepts_invitations = Flag(required=False, help_text="If false, inviting you is refused.")


ANA = {"id": examples.ANA, "name": "Ana", "tag": tag_of(examples.ANA), "kind": "person", "avatar": "fox"}
_PROFILE = Answer(
    "Your profile.",
    {
        **ANA,
        "stats": {"matches": 5, "wins": 3},
        "accepts_invitations": True,
        "recovery_code_created_at": None,
    },
)


class Players(AnonymousResource):
    @operation(
        "create_player",
        "Make a guest",
        tag="players",
        body=(CreatePlayer, {"name": "Ana"}),
        answers={201: Answer("The guest.", {**ANA, "token": "sep_…"})},
    )
    def post(self, request: Request) -> NewPlayerView:
        """Creates a player. There is no account and no password, so keep the token. If you lose it, only a
        link code or a recovery code that you asked for earlier can get you another.
        """
        rates.spend("guests", self.address)
        naming.check_allowed(self.body.get("name"))
        name = self.body.get("name") or services.made_up_name(self.language)
        player, token = services.create(name, self.body["device"], kind=self.body["kind"])
        return {**selectors.identity(player), "token": token}


class Me(Resource):
    @operation("get_me", "Your profile", tag="players", answers={200: _PROFILE})
    def get(self, request: Request) -> ProfileView:
        """Returns your profile. You can also call it to check that a stored token still works."""
        return selectors.profile(self.player)

    @operation(
        "rename_me",
        "Change your profile",
        tag="players",
        body=(RenamePlayer, {"name": "Ana"}),
        errors=[naming.NameLocked()],
        answers={200: _PROFILE},
    )
    def patch(self, request: Request) -> ProfileView:
        """A new name or avatar shows in all your matches, past ones too."""
        if "name" in self.body:
            naming.rename(self.player, self.body["name"] or services.made_up_name(self.language))
        if "avatar" in self.body:
            services.choose_avatar(self.player, self.body["avatar"])
        if "accepts_invitations" in self.body:
            services.accept_invitations(self.player, self.body["accepts_invitations"])
        return selectors.profile(self.player)

    @operation(
        "delete_me",
        "Delete yourself",
        tag="players",
        answers={204: Answer("Deleted.")},
        errors=[LimitedToken()],
    )
    def delete(self, request: Request) -> None:
        """Revokes your tokens and codes, leaves your open matches, and removes your name everywhere."""
        require_full_token(self.device)
        services.delete(self.player)
