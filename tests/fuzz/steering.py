"""Changes to generated calls, so that a run neither stalls nor stays at the surface of a match."""

from itertools import count, cycle

from tests.support.client import ok
from tests.support.tournaments import Cup

HOLD_ONE_POLL_IN = 20


class Steering:
    def __init__(self, player):
        self.player, self.match, self.cup = player, None, None
        self.polls, self.turns, self.sizes = count(), count(), cycle(range(2, 7))

    def shorten_wait(self, query):
        """To a second or to nothing. A wait that the server must refuse stays as it is."""
        wait = str(query.get("wait")).strip("[' ]")
        if wait.isdecimal() and 1 <= int(wait) <= 30:
            query["wait"] = 0 if next(self.polls) % HOLD_ONE_POLL_IN else 1

    def aim_at_a_turn(self, case):
        """Sends a made-up move or hint to a real turn, and makes every other such move a legal one."""
        match = self._on_turn()
        case.path_parameters["id"] = match["id"]
        case.body = {**case.body, "turn": match["turn"]["number"]}
        if "move" in case.body and next(self.turns) % 2 == 0:
            case.body["move"] = match["you"]["legal_moves"][-1]

    def aim_at_a_tournament(self, case):
        """Sends a made-up call to a real tournament, and to an entry and a pairing of its computers."""
        cup = self._tournament_in_play()
        pairing = next(each for each in cup.all("pairings") if not any(map(_has_a_player, each["entries"])))
        entry = pairing["entries"][0]["id"]
        real = {"id": cup.id, "code": cup.code, "entry": entry, "pairing": pairing["id"], "winner": entry}
        for part in (case.path_parameters, case.body):
            if isinstance(part, dict):
                part.update({name: real[name] for name in part.keys() & real.keys()})

    def _tournament_in_play(self):
        """Our player never checks in, so it stays in its first round and takes late entries."""
        if not (self.cup and self.cup.see()["round_in_play"]):
            self.cup = Cup(self.player, check_in_seconds=3600, break_seconds=None)
            ok(self.cup.join(self.player))
            for _ in range(3):
                ok(self.cup.add(None), 201)
            self.cup.start()
        return self.cup

    def _on_turn(self):
        match = self.match and self.player.await_turn(self.player.see(self.match))
        while not (match and match["status"] == "playing"):
            players = next(self.sizes)
            bots = [{"level": "beginner"}] * (players - 1)
            match = self.player.await_turn(self.player.create(players=players, bots=bots))
        self.match = match
        return match


class AppSteering:
    """Gives an app's made-up calls the players, matches and links that they need in order to succeed."""

    OPERATIONS = ("create_app_match", "end_app_match", "create_app_link", "preview_link", "open_link")

    def __init__(self, club):
        self.club = club

    def aim(self, name, case):
        # A made-up call may have deleted the player since the last one.
        self.club.member("first")
        if name == "create_app_match":
            others = [seat if "open" in seat else {"bot": {}} for seat in case.body["seats"][1:]]
            seats = [{"external_id": "first"}, *(others or [{"bot": {}}])]
            case.body = {**case.body, "seats": seats, "players": len(seats)}
        elif name == "end_app_match":
            case.path_parameters["id"] = self.club.seat("first", None, check_in_seconds=600)["id"]
        elif name == "create_app_link":
            case.body = {**case.body, "external_id": "first"}
        else:
            case.body = {**case.body, "code": self.club.link("first")}


def _has_a_player(entry):
    return any(member["player"] for member in entry["members"])
