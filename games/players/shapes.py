"""The types of the answers about the caller's own player."""

from typing import Annotated, TypedDict

from games.engine.shapes.kinds import Avatar, Id, Kind, Tag, Time


class Identity(TypedDict):
    id: Id
    name: str
    tag: Tag
    kind: Kind
    avatar: Avatar


class NewPlayerView(Identity):
    """A guest with their token."""

    token: Annotated[str, "It is shown only once, and works until its device or its player is deleted."]


class PlayerStatsView(TypedDict):
    """Counts of the matches whose `you.outcome` is not null."""

    matches: int
    wins: int


class ProfileView(Identity):
    """Your own profile."""

    stats: PlayerStatsView
    accepts_invitations: bool
    recovery_code_created_at: Annotated[
        Time | None, "When your recovery code was made. Null if you have none."
    ]


class VersusView(TypedDict):
    """Your matches against a player, rated or not, that one of you won and the other lost."""

    wins: Annotated[int, "The matches that you won."]
    losses: int
