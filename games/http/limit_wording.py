"""Words the 429 answer for each limit, and tells the caller what to do about it."""

import math

from games.errors import LimitReached
from games.http.problems import Problem
from games.language import Text

_WAIT = Text("Too many {what}. Try again in {wait} s.")
_INVITATION_PAUSE = Text(
    "Your last invitation to this player was declined or withdrawn. Try again in {minutes} min."
)
_RATES = {
    "requests": Text("requests with this token"),
    "anonymous_requests": Text("requests without a token from this address"),
    "guests": Text("new guests from this address"),
    "code_guesses": Text("wrong join codes"),
    "address_code_guesses": Text("wrong join codes from this address"),
    "sign_in_guesses": Text("wrong sign-in codes from this address"),
    "app_requests": Text("requests with this app's key"),
    "app_players": Text("new players of this app"),
    "app_check_ins": Text("new check-ins of this app"),
    "app_code_guesses": Text("wrong join codes from this app"),
    "reactions": Text("reactions"),
    "departures": Text("departures and changes of seat in this match"),
    "invitations": Text("invitations"),
    "reports": Text("reports"),
    "advice": Text("hints and reviews"),
    "replayed_games": Text("replayed games from this address"),
    "read_events": Text("past events read"),
    "parsed_bytes": Text("large requests from this address"),
    "drawn_cards": Text("cards drawn as pictures for this address"),
    "new_tournaments": Text("new tournaments"),
    "app_new_tournaments": Text("new tournaments"),
    "entry_changes": Text("changes to your entry in this tournament"),
    "exports": Text("exports of your records"),
    "uploads": Text("bytes being sent at once"),
    # Waiting helps here too, because a long poll ends, and a dead process's lease expires.
    "streams": Text("open streams and long polls: close one"),
}
_TOTALS = {
    "open_matches": Text("You have too many open matches. Finish or leave one first."),
    "waiting_invitations": Text(
        "A player whom you invite has too many invitations waiting. Give them the join code instead."
    ),
    "sender_invitations": Text("This player has not yet answered your earlier invitations."),
    "blocks": Text("You have blocked too many players. Unblock one first."),
    "open_tournaments": Text("You run too many unfinished tournaments. Finish or cancel one first."),
    "app_tournaments": Text("You run too many unfinished tournaments. Finish or cancel one first."),
    "entered_tournaments": Text(
        "This player is in too many unfinished tournaments, and must leave one first."
    ),
    "chatter": Text(
        "This match takes no more reactions or changes of seat. Play on without them, or start a new match."
    ),
}


def problem_for(reached: LimitReached) -> Problem:
    """Return the 429 problem for a limit that was reached.

    It has `Retry-After` even where waiting does not help, because released clients expect it with every 429.
    """
    limit, wait = reached.limit, reached.retry_after
    if limit == "invitation_pause":
        detail = _INVITATION_PAUSE.format(minutes=math.ceil(wait / 60))
        return Problem("rate_limited", detail, retry_after=wait, limit=limit, waiting_helps=True)
    detail = _TOTALS.get(limit) or _WAIT.format(what=_RATES[limit], wait=wait)
    return Problem("rate_limited", detail, retry_after=wait, limit=limit, waiting_helps=limit in _RATES)
