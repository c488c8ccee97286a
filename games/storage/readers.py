"""Who is reading a match or a tournament."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Reader:
    """The player or the app whose rights decide what may be read. Both are None for an anonymous caller.

    A spectator ticket lends its issuer's rights, for the one match or tournament in `ticket_for`. Its holder
    is shown nothing that is the issuer's own, so build answers from `viewer` and `viewing_app`.
    """

    player: str | None = None
    app: str | None = None
    ticket_for: str | None = None

    @property
    def viewer(self) -> str | None:
        return None if self.ticket_for else self.player

    @property
    def viewing_app(self) -> str | None:
        return None if self.ticket_for else self.app

    def covers(self, subject: object) -> bool:
        """Say whether these rights apply to the match or tournament with this id."""
        return self.ticket_for is None or self.ticket_for == str(subject)
