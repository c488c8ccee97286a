"""The expert's search with no server around it, as a child process: what one core can do."""

import json
import sys
import time
from random import Random

from bots.players import choose, warm_up
from games.engine import offline
from games.engine.deck import shuffled
from games.engine.match import Bot, Seat
from games.engine.view import view

EXPERT = Bot("expert", "expert")


def moves_in(seconds):
    chance, moves, began = Random(0), 0, time.monotonic()
    while True:
        state, _ = offline.dealt((Seat(bot=EXPERT),) * 6, 0, shuffled(6, chance))
        while (seat := state.seat_on_turn) is not None:
            state, _ = offline.moved(state, choose(view(state, seat, {}), EXPERT, moves))
            moves += 1
            if (spent := time.monotonic() - began) >= seconds:
                return moves, spent


if __name__ == "__main__":
    warm_up()
    for line in sys.stdin:
        print(json.dumps(moves_in(**json.loads(line)[1])), flush=True)
