"""The points at which a feature plugs into the rest of the server.

Each feature has a `hooks.py` whose `register()` adds its functions to these lists, and `games/apps.py` calls
it at start-up. So the code that runs a list knows no feature by name.
"""

from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

from games.engine.commands import Deal
from games.engine.match import MatchState
from games.infrastructure.locks import Lock
from games.storage.match_update import MatchUpdate
from games.storage.readers import Reader

Hook = TypeVar("Hook")


class Hooks(Generic[Hook]):
    """A list of hooks. They run in the order of the locks that they take, and those that take none first."""

    def __init__(self) -> None:
        self._hooks: list[tuple[int, Hook]] = []

    def register(self, hook: Hook, *, takes: Lock | None = None) -> None:
        """Add a hook. `takes` is the first lock that it takes, if it takes any."""
        self.unregister(hook)
        self._hooks = sorted([*self._hooks, (takes or 0, hook)], key=lambda pair: pair[0])

    def unregister(self, hook: Hook) -> None:
        self._hooks = [pair for pair in self._hooks if pair[1] != hook]

    def __iter__(self) -> Iterator[Hook]:
        return (hook for _, hook in self._hooks)


transaction_hooks = Hooks[Callable[[MatchState, MatchUpdate], Callable[[], object] | None]]()
"""Each is called with a match's state before a change, and with the change. It returns None, or a function
that then runs in the transaction that stores the change.

That transaction already holds the match's lock. Work that needs an earlier lock, such as a player's, must
instead store a row that says it is due, for one of the `sweeper_jobs` to claim.
"""

sweeper_jobs = Hooks[Callable[[], bool]]()
"""The sweeper calls each every few seconds. A job does one small batch of work, and returns True if more is
waiting, in which case it is called again after the next sweep. Several sweepers may run a job at once."""

deal_sources = Hooks[Callable[[MatchState], Deal | None]]()
"""Each is asked for the next deal of a match. If all return None, the deck is shuffled."""

match_readers = Hooks[Callable[[MatchState, Reader], bool]]()
"""Each is asked whether someone who has no place at a private match may watch it. One True is enough."""

tournament_readers = Hooks[Callable[[str, Reader], bool]]()
"""Each is asked whether the tournament with this id exists, and the reader may see it."""

tournament_codes = Hooks[Callable[[str, Reader], str | None]]()
"""Each is asked for the code of the tournament with this id, if the reader runs it and it accepts entries."""

player_deleted = Hooks[Callable[[str], object]]()
"""Each is called with the player's id, in the transaction that deletes the player."""

player_banned = Hooks[Callable[[str], object]]()
"""Each is called with the player's id, in the transaction in which the operator bans the player."""

player_unbanned = Hooks[Callable[[str], object]]()
"""Each is called with the player's id, in the transaction that ends the player's ban."""
