"""Random sequences of every command, with timeouts, absence, removals and downtime, at every table size."""

from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from random import Random
from typing import get_args

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from games.engine import commands, events
from games.engine.apply import step
from games.engine.audit import CorruptLog, audited_replay
from games.engine.clock import FORFEIT_AFTER, due
from games.engine.deck import shuffled
from games.engine.match import Bot, EndReason, Fill, MatchState, Seat, Setup, TournamentRound
from games.engine.offline import EPOCH
from games.engine.outcomes import leading_sides, outcome_if_left, outcome_of, side_outcome
from games.engine.refusals import Refusal
from games.engine.sides import absent_sides
from games.engine.table import TABLE_SIZES
from games.storage import codec
from tests.support.random_commands import random_command

PEOPLE = [f"person {number}" for number in range(7)]


CHANCE_OF_WAITING = {
    "fill": 0.1,
    "bot": 0.8,
    "timeout": 0.15,
    "forfeit": 0.15,
    "checkin": 0.1,
    "abandon": 0.003,
}


def players_table(players, chance):
    flags = {name: chance.random() < 0.4 for name in ("hosted", "quick", "rated")}
    options = {
        **flags,
        "auto_start": not flags["hosted"] or chance.random() < 0.5,
        "absence": chance.choice(["stand_in", "forfeit"]),
        "rematch_of": chance.choice([None, None, "earlier"]),
    }
    seats = [chance.choice([Seat(), Seat(bot=Bot()), Seat(invited=name)]) for name in PEOPLE[1:players]]
    return options, (Seat(PEOPLE[0]), *seats)


def organisers_table(players, chance):
    tournament = chance.choice([None, TournamentRound("id", "Cup", 1)])
    absence = "forfeit" if tournament else chance.choice(["stand_in", "forfeit"])
    seats = [Seat(bot=Bot()) if chance.random() < 0.25 else Seat(invited=name) for name in PEOPLE[:players]]
    return {"check_in_seconds": 30, "tournament": tournament, "absence": absence}, tuple(seats)


def table_of_people(players, chance):
    options = chance.choice([{"absence": "stand_in"}, {"absence": "forfeit", "rated": chance.random() < 0.5}])
    return options, tuple(map(Seat, PEOPLE[:players]))


class Table:
    def __init__(self, players, chance, kind=None):
        options, seats = (kind or chance.choice([players_table, organisers_table]))(players, chance)
        clock, target = chance.choice([10, 10, None]), chance.choice([1, 1, 2])
        self.state = MatchState.empty(Setup("id", "code", EPOCH, players, target, "public", clock, **options))
        self.chance, self.now, self.log = chance, EPOCH, []
        is_quick = options.get("quick") and not options["hosted"]
        fill = Fill(EPOCH + timedelta(seconds=20), Bot()) if is_quick else None
        self.do(commands.Open(seats, fill))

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
        if owed and self.chance.random() < CHANCE_OF_WAITING[owed.duty]:
            return self.let_time_pass()
        try:
            return self.do(random_command(self.state, PEOPLE, self.chance, self.now))
        except Refusal:
            return None

    def play_to_the_end(self):
        """Everyone who is present plays on, and nobody else comes."""
        while not (state := self.state).over:
            seat, owed = state.seat_on_turn, due(state)
            if seat is not None and state.seats[seat].present and owed.duty != "bot":
                self.do(
                    commands.Play(
                        state.seats[seat].player, state.turn, self.chance.choice(state.game.legal_moves)
                    )
                )
            else:
                self.let_time_pass()
        return state


def random_table(players, seed, length, kind=None):
    table = Table(players, Random(seed), kind)
    for _ in range(length):
        table.anything()
    return table


@pytest.mark.parametrize("players", TABLE_SIZES)
@settings(max_examples=80, deadline=None)
@given(seed=st.integers(), length=st.integers(0, 200))
@example(seed=658, length=71)
@example(seed=2387, length=93)
def test_whatever_is_done_the_match_ends_and_nobody_counts_twice(players, seed, length):
    table = random_table(players, seed, length)
    state = table.state
    everyone = [*state.people, *state.invited]
    assert len(everyone) == len(set(everyone))
    assert not set(everyone) & set(state.kicked)
    assert not set(state.people if state.setup.check_in_seconds else everyone) & set(state.declined)
    assert all(at <= table.now + FORFEIT_AFTER for at in state.forfeits_at if at)
    stayers = [seat.player for seat in state.seats if seat.player and not seat.left]
    # A match that the computer is playing out goes on when everyone has left, and then has no host.
    has_host = state.setup.hosted and (stayers or not state.played_out)
    assert state.over or (state.host in stayers if has_host else state.host is None)

    # With nobody doing anything more, the server's clock alone ends it.
    for _ in range(5000):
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
        if end.end_reason == "organiser":
            continue
        if seat.resigned:
            assert outcome == "lost"
        if seat.forfeited:
            assert outcome != "won"
        as_released = end.setup.absence == "stand_in" and not end.setup.check_in_seconds
        if number not in movers and not seat.resigned and not end.setup.rated and as_released:
            assert outcome is None
        if outcome == "won":
            assert leading_sides(end) == (number % len(end.wins),)
    if end.setup.tournament and end.end_reason != "organiser" and len(end.wins) == 2:
        assert {side_outcome(end, 0), side_outcome(end, 1)} in ({"won", "lost"}, {"lost"})
    assert audited_replay(end.setup, table.log) == end
    assert codec.decode_snapshot(codec.encode_snapshot(end)) == end


@pytest.mark.parametrize("players", TABLE_SIZES)
@settings(max_examples=100, deadline=None)
@given(seed=st.integers(), length=st.integers(0, 60))
def test_among_people_those_who_stay_to_the_end_do_not_all_lose(players, seed, length):
    """Deleting and banning are both `Remove`. Only an organiser can rule against everyone who stayed.

    With `stand_in`, as released, they can also lose to the computer of someone who may still come back.
    """
    end = random_table(players, seed, length, table_of_people).play_to_the_end()
    stayed = [number for number, seat in enumerate(end.seats) if seat.present]
    if stayed and end.status == "finished" and end.end_reason != "organiser" and not end.played_out:
        stand_in_leads = end.setup.absence == "stand_in" and set(leading_sides(end)) & set(absent_sides(end))
        assert stand_in_leads or {outcome_of(end, number) for number in stayed} != {"lost"}


@pytest.mark.parametrize("players", TABLE_SIZES)
@settings(max_examples=60, deadline=None)
@given(seed=st.integers(), length=st.integers(0, 40))
def test_leaving_counts_as_the_server_said_it_would(players, seed, length):
    table = random_table(players, seed, length)
    state = table.state
    seated = [number for number, seat in enumerate(state.seats) if seat.player]
    if state.over or state.played_out or not seated:
        return
    leaver = table.chance.choice(seated)
    player, said = state.seats[leaver].player, outcome_if_left(state, leaver)
    table.do(commands.Leave(player))
    for seat in table.state.seats:
        if seat.away == "timeout":
            with suppress(Refusal):
                table.do(commands.Join(seat.player))
    end = table.play_to_the_end()
    assert (outcome_of(end, leaver) if player in end.people else None) == said


@pytest.fixture(scope="module")
def tables():
    return [random_table(players, seed, 200) for players in TABLE_SIZES for seed in range(60)]


def test_the_sequences_reach_every_event_and_every_ending(tables):
    logged = [entry.event for table in tables for entry in table.log]
    assert {event.type for event in logged} == set(events.EVENT_TYPES)
    reasons = {event.reason for event in logged if hasattr(event, "reason")}
    assert reasons == {*get_args(EndReason), *get_args(events.ControlReason), *get_args(events.LeaveReason)}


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
        (events.ControlChanged, "removed", {"bot": None}),
        (events.Forfeited, None, {"side": 9}),
        (events.HostStarted, None, {"seat": 9}),
        (events.DeadlineReset, None, {"until": EPOCH}),
        (events.MatchEnded, "forfeit", {"winner": 9}),
        (events.MatchEnded, "organiser", {"wins": ()}),
        (events.MatchEnded, "cancelled", {"status": "finished"}),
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
