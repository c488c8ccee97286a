"""Random sequences of every command, with timeouts and downtime, at every table size."""

from dataclasses import replace
from datetime import timedelta
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine import commands, events
from games.engine.apply import step
from games.engine.audit import CorruptLog, audited_replay
from games.engine.clock import due
from games.engine.deck import shuffled
from games.engine.match import Bot, MatchState, Seat, Setup
from games.engine.offline import EPOCH
from games.engine.outcomes import outcome_of
from games.engine.refusals import Refusal
from games.engine.table import TABLE_SIZES
from games.storage import codec
from tests.support.random_commands import random_command

PEOPLE = [f"person {number}" for number in range(7)]


class Table:
    def __init__(self, players, chance):
        clock = chance.choice([10, 10, None])
        flags = {name: chance.random() < 0.4 for name in ("hosted", "quick", "rated")}
        self.state = MatchState.empty(Setup("id", "code", EPOCH, players, 1, "public", clock, **flags))
        self.chance, self.now, self.log = chance, EPOCH, []
        others = [chance.choice([Seat(), Seat(bot=Bot()), Seat(invited=name)]) for name in PEOPLE[1:players]]
        self.do(commands.Open((Seat(PEOPLE[0]), *others)))

    def do(self, command):
        self.state, entries = step(self.state, command, self.now)
        self.log += entries
        if self.state.needs_deal:
            self.do(commands.Deal(shuffled(self.state.setup.players, self.chance), "salt", 0))

    def let_time_pass(self):
        owed = due(self.state)
        self.now = max(self.now, owed.at)
        if owed.duty in ("bot", "timeout"):
            self.do(commands.ComputerPlay(self.state.turn, self.chance.choice(self.state.game.legal_moves)))
        else:
            self.do(commands.Expire())

    def anything(self):
        self.now += timedelta(seconds=1)
        owed = due(self.state)
        if owed and self.chance.random() < {"bot": 0.8, "timeout": 0.15, "abandon": 0.003}[owed.duty]:
            return self.let_time_pass()
        try:
            return self.do(random_command(self.state, PEOPLE, self.chance, self.now))
        except Refusal:
            return None


def random_table(players, seed, length):
    table = Table(players, Random(seed))
    for _ in range(length):
        table.anything()
    return table


@pytest.mark.parametrize("players", TABLE_SIZES)
@settings(max_examples=80, deadline=None)
@given(seed=st.integers(), length=st.integers(0, 200))
def test_whatever_is_done_the_match_ends_and_nobody_counts_twice(players, seed, length):
    table = random_table(players, seed, length)
    state = table.state
    everyone = [*state.people, *state.invited]
    assert len(everyone) == len(set(everyone))
    assert not set(everyone) & {*state.kicked, *state.declined}
    stayers = [seat.player for seat in state.seats if seat.player and not seat.left]
    assert state.over or (state.host in stayers if state.setup.hosted else state.host is None)

    # With nobody doing anything more, the server's clock alone ends it.
    for _ in range(2000):
        if table.state.over:
            break
        table.let_time_pass()
    end = table.state
    assert end.over
    assert due(end) is None
    assert [type(entry.event) for entry in table.log].count(events.MatchEnded) == 1
    movers = {
        e.seat for entry in table.log if isinstance(e := entry.event, events.MoveMade) and e.by == "player"
    }
    for number, seat in enumerate(end.seats):
        outcome = outcome_of(end, number)
        if seat.resigned:
            assert outcome == "lost"
        if number not in movers and not seat.resigned and not end.setup.rated:
            assert outcome is None
        if outcome == "won":
            assert number % len(end.wins) == end.winner
    assert audited_replay(end.setup, table.log) == end
    assert codec.decode_snapshot(codec.encode_snapshot(end)) == end


@pytest.fixture(scope="module")
def tables():
    return [random_table(players, seed, 200) for players in TABLE_SIZES for seed in range(40)]


def test_the_sequences_reach_every_event_and_every_ending(tables):
    logged = [entry.event for table in tables for entry in table.log]
    assert {event.type for event in logged} == set(events.EVENT_TYPES)
    reasons = {event.reason for event in logged if hasattr(event, "reason")}
    assert reasons == {
        "won",
        "resigned",
        "deserted",
        "expired",
        "operator",
        "timeout",
        "left",
        "returned",
        "moved",
        "kicked",
    }


@pytest.mark.parametrize(
    ("kind", "reason", "change"),
    [
        (events.SeatLeft, "kicked", {"player": "somebody else"}),
        (events.SeatLeft, "moved", {"player": "somebody else"}),
        (events.Declined, None, {"player": "somebody else"}),
        (events.Invited, None, {"seat": 0}),
        (events.ClockReset, None, {"seat": -1}),
        (events.MatchEnded, "resigned", {"winner": 9}),
        (events.MatchEnded, "won", {"reason": "resigned"}),
        (events.ControlChanged, "resigned", {"bot": None}),
        (events.ControlChanged, "returned", {"reason": "timeout"}),
    ],
)
def test_the_audit_finds_an_altered_event(tables, kind, reason, change):
    table, entry = next(
        (table, entry)
        for table in tables
        for entry in table.log
        if isinstance(entry.event, kind) and getattr(entry.event, "reason", None) == reason
    )
    log = list(table.log)
    log[entry.seq - 1] = replace(entry, event=replace(entry.event, **change))
    with pytest.raises(CorruptLog, match=f"event {entry.seq} "):
        audited_replay(table.state.setup, log)
