"""Changes to generated calls, so that a run neither stalls nor stays at the surface of a match."""

from itertools import count, cycle

HOLD_ONE_POLL_IN = 20


class Steering:
    def __init__(self, player):
        self.player, self.match = player, None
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

    def _on_turn(self):
        match = self.match and self.player.await_turn(self.player.see(self.match))
        while not (match and match["status"] == "playing"):
            players = next(self.sizes)
            bots = [{"level": "beginner"}] * (players - 1)
            match = self.player.await_turn(self.player.create(players=players, bots=bots))
        self.match = match
        return match
