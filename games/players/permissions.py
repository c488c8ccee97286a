"""What the token from an app's link may not do."""

from games.errors import Denial
from games.language import Text
from games.models import Device


class LimitedToken(Denial):
    code = "forbidden"
    text = Text("You signed in with a link, which does not let you make codes or delete the player.")


def require_full_token(device: str) -> None:
    """Refuse a link's token. A link that is forwarded by mistake must not give the player away for good."""
    if Device.objects.filter(id=device, limited=True).exists():
        raise LimitedToken
