"""A player as they see themselves."""

from typing import Annotated, TypedDict

from games.engine.shapes.kinds import Id


class NewPlayerView(TypedDict):
    """A guest with their token."""

    id: Id
    name: str
    token: Annotated[str, "Shown only now. It lasts until the player is deleted."]


class PlayerStatsView(TypedDict):
    """Counts of finished matches."""

    matches: Annotated[int, "Played to the end, by you or by the computer in your place."]
    wins: Annotated[int, "Those that your side won, unless you had left."]


class ProfileView(TypedDict):
    """Yourself."""

    id: Id
    name: str
    stats: PlayerStatsView
