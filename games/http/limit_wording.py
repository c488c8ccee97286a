"""A limit that was reached, as a problem that says what to do about it."""

from games.errors import LimitReached
from games.http.problems import Problem
from games.language import Text

_WAIT = Text("Too many {what}. Try again in {wait} s.", "Prea multe {what}. Reîncearcă peste {wait} s.")
_RATES = {
    "requests": Text("requests with this token", "cereri cu acest token"),
    "anonymous_requests": Text(
        "requests without a token from this address", "cereri fără token de la această adresă"
    ),
    "guests": Text("new guests from this address", "conturi de oaspete noi de la această adresă"),
    "code_guesses": Text("wrong join codes", "coduri greșite"),
    "address_code_guesses": Text("wrong join codes from this address", "coduri greșite de la această adresă"),
    "sign_in_guesses": Text(
        "wrong sign-in codes from this address", "coduri de conectare greșite de la această adresă"
    ),
    "app_requests": Text("requests with this app's key", "cereri cu cheia acestei aplicații"),
    "app_players": Text("new players of this app", "conturi noi ale acestei aplicații"),
    "app_code_guesses": Text("wrong join codes from this app", "coduri greșite de la această aplicație"),
    "reactions": Text("reactions", "reacții"),
    "departures": Text(
        "departures and changes of seat in this match", "plecări și schimbări de loc în acest meci"
    ),
    "invitations": Text("invitations", "invitații"),
    "advice": Text("hints and reviews", "sugestii și analize"),
    "replayed_games": Text("replayed games from this address", "jocuri reluate de la această adresă"),
    "exports": Text("exports of your records", "exporturi ale meciurilor tale"),
    "uploads": Text("bytes being sent at once", "date trimise deodată"),
    # A place comes free by itself when a long poll ends or a dead process's lease runs out.
    "streams": Text(
        "open streams and long polls: close one",
        "fluxuri și cereri în așteptare: închide una dintre conexiuni",
    ),
}
_TOTALS = {
    "open_matches": Text(
        "You have too many open matches. Finish or leave one first.",
        "Ai prea multe meciuri deschise. Mai întâi termină sau părăsește unul.",
    ),
    "waiting_invitations": Text(
        "A player whom you invite has too many invitations waiting. Give them the join code instead.",
        "Un jucător pe care îl inviți are prea multe invitații în așteptare. Dă-i codul mesei.",
    ),
    "chatter": Text(
        "This match takes no more reactions or changes of seat. Play on without them, or start a new match.",
        "Acest meci nu mai primește reacții sau schimbări de locuri. Joacă fără ele sau începe un meci nou.",
    ),
}


def problem_for(reached: LimitReached) -> Problem:
    """Released clients count on `Retry-After` with every 429, so even a total has one."""
    limit, wait = reached.limit, reached.retry_after
    detail = _TOTALS.get(limit) or _WAIT.format(what=_RATES[limit], wait=wait)
    return Problem("rate_limited", detail, retry_after=wait, limit=limit, waiting_helps=limit in _RATES)
