"""Random commands from random players, weighted so that matches start, and end in every possible way."""

from datetime import timedelta

from games.engine import commands
from games.engine.match import Bot
from games.engine.offline import NIL_ID


def random_command(state, people, chance, now):
    who = chance.choice(state.people if state.people and chance.random() < 0.6 else people)
    seat, waiting = chance.randrange(state.setup.players), state.status == "waiting"
    weighted = [
        (commands.Join(who, chance.choice([None, seat])), 12 if waiting else 3),
        (commands.ChangeSeat(who, seat), 4 if waiting else 0.3),
        (commands.Kick(who, seat), 3 if waiting else 0.3),
        (commands.Decline(who), 4 if waiting else 0.3),
        (commands.WaitLonger(who, now + timedelta(seconds=30)), 1 if waiting else 0.1),
        (commands.Start(who, Bot()), 2),
        (commands.Leave(who), 1),
        (commands.Resign(who), 0.5),
        (commands.React(who, "wow"), 0.5),
        (commands.OfferRematch(who, NIL_ID), 0.5),
        (commands.ResetClock(now), 0.5),
        (commands.ResetDeadline(now), 0.5),
        (commands.Remove(who), 0.4),
        (commands.Cancel(who), 0.2),
        (commands.Forfeit((seat,), only_in_check_in=chance.random() < 0.5), 0.2),
        (commands.PlayOut(), 0.1),
        (commands.End(chance.choice([None, seat])), 0.05),
        (commands.Abandon(), 0.05),
    ]
    if state.seat_on_turn is not None and (mover := state.seats[state.seat_on_turn].player):
        weighted.append((commands.Play(mover, state.turn, chance.choice(state.game.legal_moves)), 40))
    return chance.choices(*zip(*weighted, strict=True))[0]
