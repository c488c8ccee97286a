"""The routes that let one player use several devices."""

from typing import Annotated, TypedDict

from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request

from games.engine.shapes.kinds import Id, Time
from games.engine.shapes.match import PlayerView
from games.engine.view import timestamp
from games.http.input.fields import Flag, String
from games.http.input.forms import Form
from games.http.operations import Answer, operation
from games.http.paging import LAST_PAGE, Next, NextCursor, PageQuery, cursor_text, page_of
from games.http.qr import qr_picture, screen_url
from games.http.spec import examples
from games.http.views import AnonymousResource, Resource
from games.limits import rates
from games.players import devices, selectors
from games.players.permissions import LimitedToken, require_full_token
from games.players.routes import ANA, device_name
from games.players.shapes import NewPlayerView
from games.storage.paging import newest_first

_ABOUT_CODE = "A link code or a recovery code, or a link that holds one. Only its letters and digits count."
_RECOVERY_CODE = {"code": "K7M2-QX9P-4TRD-8WNB-C3HF-6ZJA-5V"}


class SignIn(Form):
    """A link code from another of your devices, or the recovery code that you wrote down."""

    code = String(help_text=_ABOUT_CODE)
    device = device_name()


class PreviewSignIn(Form):
    """A code that you have not used yet."""

    code = String(help_text=_ABOUT_CODE)


class CreateRecoveryCode(Form):
    """When the new code takes the old one's place."""

    pending = Flag(
        default=False,
        help_text="If true, the old code keeps working, and the new one does not work, until you send the "
        "new one to `confirm_recovery_code`. You have a day to do that.",
    )


class ConfirmRecoveryCode(Form):
    """The proof that a pending recovery code has reached you."""

    code = String(help_text="The code from `create_recovery_code`.")


class LinkCodeView(TypedDict):
    """A code for another device."""

    code: Annotated[str, "It works once."]
    expires_at: Time
    url: Annotated[str, "A link that signs in on this server's browser client."]
    qr: Annotated[str, "`url` as a QR code: an SVG image in a `data:` URI."]


class RecoveryCodeView(TypedDict):
    """A code to write down."""

    code: Annotated[str, "It is shown only once, and works until you ask for another."]


class OwnDeviceView(TypedDict):
    """One of your tokens."""

    id: Id
    device: Annotated[str | None, "The name that it was given, if any."]
    created_at: Time
    last_used_at: Annotated[
        Time | None, "The start of the hour in which it was last used. Null if that is not known."
    ]
    current: Annotated[bool, "True for the device that made this request."]


class DeviceListView(TypedDict):
    """Devices, newest first."""

    results: list[OwnDeviceView]
    next: Next
    next_cursor: NextCursor


_LINK = LinkCodeView(
    code=examples.CODE,
    expires_at=examples.TIME,
    url=f"https://example.org/#/sign-in/{examples.CODE}",
    qr="data:image/svg+xml;charset=utf-8,…",
)
_DEVICE = OwnDeviceView(
    id=examples.OTHER_ID, device="Phone", created_at=examples.TIME, last_used_at=examples.TIME, current=True
)


class LinkCodes(Resource):
    @operation(
        "create_link_code",
        "Get a code for another device",
        tag="players",
        answers={201: Answer("The code.", _LINK)},
        errors=[LimitedToken()],
    )
    def post(self, request: Request) -> LinkCodeView:
        """The code works for 10 minutes, and replaces your previous one. The other device sends it to
        `sign_in`.
        """
        require_full_token(self.device)
        code, expires_at = devices.new_link_code(self.player)
        url = screen_url(request, f"sign-in/{code}")
        return {"code": code, "expires_at": timestamp(expires_at), "url": url, "qr": qr_picture(url)}


class RecoveryCodes(Resource):
    @operation(
        "create_recovery_code",
        "Get a code for when every device is lost",
        tag="players",
        body=(CreateRecoveryCode, {"pending": True}),
        answers={201: Answer("The code.", _RECOVERY_CODE)},
        errors=[LimitedToken()],
    )
    def post(self, request: Request) -> RecoveryCodeView:
        """The code replaces your previous one. Anyone who has it can sign in as you, any number of times.
        Send `pending`, so that you still have a working code if this answer is lost.
        """
        require_full_token(self.device)
        return {"code": devices.new_recovery_code(self.player, pending=self.body["pending"])}


class RecoveryCodeConfirmation(Resource):
    @operation(
        "confirm_recovery_code",
        "Start using a pending recovery code",
        tag="players",
        body=(ConfirmRecoveryCode, _RECOVERY_CODE),
        answers={204: Answer("It is now your recovery code.")},
        errors=[devices.WrongSignInCode(), LimitedToken()],
    )
    def post(self, request: Request) -> None:
        """Your previous recovery code stops working. It is safe to repeat."""
        require_full_token(self.device)
        devices.confirm_recovery_code(self.player, self.body["code"])


class SignInPreview(AnonymousResource):
    @operation(
        "preview_sign_in",
        "Whose code this is",
        tag="players",
        body=(PreviewSignIn, {"code": examples.CODE}),
        answers={200: Answer("The player whom the code would sign in.", ANA)},
        errors=[devices.WrongSignInCode()],
    )
    def post(self, request: Request) -> PlayerView:
        """It does not use the code. Call it to warn someone before another player replaces theirs."""
        with rates.guess("sign_in_guesses", self.address, devices.WrongSignInCode):
            return selectors.as_others_see(devices.owner_of(self.body["code"]))


class SignIns(AnonymousResource):
    @operation(
        "sign_in",
        "Sign in on this device",
        tag="players",
        body=(SignIn, {"code": examples.CODE, "device": "Phone"}),
        answers={201: Answer("The player, with a new token.", {**ANA, "token": "sep_…"})},
        errors=[devices.WrongSignInCode()],
    )
    def post(self, request: Request) -> NewPlayerView:
        """Returns a new token, and your other tokens still work. A link code is used up even if the answer is
        lost, so then ask for another.
        """
        with rates.guess("sign_in_guesses", self.address, devices.WrongSignInCode):
            player, token = devices.sign_in(self.body["code"], self.body["device"])
        return {**selectors.identity(player), "token": token}


class Devices(Resource):
    @operation(
        "list_devices",
        "Your devices",
        tag="players",
        query=PageQuery,
        answers={200: Answer("A page of them.", {"results": [_DEVICE], **LAST_PAGE})},
    )
    def get(self, request: Request) -> DeviceListView:
        """Lists one device for each of your valid tokens."""
        found, links = page_of(
            self,
            lambda cursor, limit: list(newest_first(devices.of_player(self.player), cursor)[:limit]),
            lambda last: cursor_text(last.created_at, last.id),
        )
        shown = [
            OwnDeviceView(
                id=str(each.id),
                device=each.name or None,
                created_at=timestamp(each.created_at),
                last_used_at=timestamp(each.last_used_at) if each.last_used_at else None,
                current=str(each.id) == self.device,
            )
            for each in found
        ]
        return {"results": shown, **links}


class OneDevice(Resource):
    @operation(
        "delete_device",
        "Sign a device out",
        tag="players",
        parameters=[
            OpenApiParameter("id", {"type": "string", "format": "uuid"}, "path", description="The device.")
        ],
        answers={204: Answer("It is signed out.")},
        errors=[devices.NoSuchDevice()],
    )
    def delete(self, request: Request, id: str) -> None:
        """Revokes the device's token, and ends its streams, tickets and pushes. An unused link code or a
        pending recovery code stops working too. If the device was stolen, also replace your recovery code.
        """
        devices.remove(self.player, id)
