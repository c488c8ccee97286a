"""The pure pairing, through whole tournaments in which anything may happen between and during the rounds."""

from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from games.tournaments.engine import matching
from games.tournaments.engine.rounds import next_round, round_count, takes_late_entries
from games.tournaments.engine.standings import standings
from games.tournaments.engine.state import FORMATS, Entrant, Pairing, TournamentState


def new_state(format, entries, rounds=5):
    planned = rounds if format == "swiss" else round_count(format, entries)
    return TournamentState(format, 2, planned, 0, tuple(Entrant(str(n)) for n in range(entries)))


def with_random_result(pairing, chance):
    """Decide a pairing by play, by a no-show of one side or both, or by a ruling."""
    side = chance.choices([0, 1, None], [10, 10, 1])[0]
    wins = chance.choice([None, (chance.randrange(3), chance.randrange(3))])
    return replace(pairing, decided=True, wins=wins, winner=None if side is None else pairing.entries[side])


def after_a_break(state, chance, unrest):
    """Entries withdraw, come back and come late, and the organiser overturns results."""
    entrants = []
    for each in state.entrants:
        if chance.random() < unrest and not each.withdrawn:
            each = replace(each, withdrawn=True)
        elif chance.random() < 3 * unrest and each.withdrawn and state.format == "swiss":
            each = Entrant(each.id, back_in_round=state.round + 1)
        entrants.append(each)
    while takes_late_entries(state.format, state.rounds, state.round) and chance.random() < 3 * unrest:
        entrants.append(Entrant(str(len(entrants)), back_in_round=state.round + 1))
    first_open = state.round if state.format == "knockout" else 1
    pairings = [
        with_random_result(each, chance)
        if len(each.entries) == 2 and each.round >= first_open and chance.random() < unrest
        else each
        for each in state.pairings
    ]
    return replace(state, entrants=tuple(entrants), pairings=tuple(pairings))


def least_cost(ids, points, met):
    """Try every way to pair these entries. Return the least sum of squares, or None if there is no way."""
    if not ids:
        return 0
    first, *rest = ids
    costs = []
    for other in rest:
        if frozenset((first, other)) not in met:
            cost = least_cost([each for each in rest if each != other], points, met)
            costs += [] if cost is None else [cost + (points[first] - points[other]) ** 2]
    return min(costs, default=None)


def can_be_paired(ids, met):
    """Search for any pairing without a repeat. It is quick even for many entries, because most may meet."""
    if not ids:
        return True
    first, *rest = sorted(ids, key=lambda entry: -sum(frozenset((entry, other)) in met for other in ids))
    others = (other for other in rest if frozenset((first, other)) not in met)
    return any(can_be_paired([each for each in rest if each != other], met) for other in others)


def check_swiss_round(state, pairings):
    active = {each.id: each for each in state.entrants if not each.withdrawn}
    points = {row.entry: row.points for row in standings(state) if row.entry in active}
    met = {frozenset(each.entries) for each in state.pairings}
    byes = Counter(each.entries[0] for each in state.pairings if len(each.entries) == 1)
    lowest_first = list(points)[::-1]
    claimants = sorted(lowest_first, key=lambda id: (byes[id], active[id].back_in_round == state.round + 1))

    def without(bye):
        return [each for each in points if each != bye]

    possible = (bye for bye in (claimants if len(points) % 2 else [None]) if can_be_paired(without(bye), met))
    bye = next(possible, "no pairing")
    if bye == "no pairing" or len(active) < 2:
        assert not pairings
        return
    tables = [each.entries for each in pairings if len(each.entries) == 2]
    assert sorted(entry for table in tables for entry in table) == sorted(without(bye))
    assert not met & set(map(frozenset, tables))
    assert [(each.entries, each.winner) for each in pairings[len(tables) :]] == (
        [((bye,), bye)] if bye else []
    )
    if len(active) <= 10:
        assert sum((points[a] - points[b]) ** 2 for a, b in tables) == least_cost(without(bye), points, met)


def check_knockout_round(state, pairings):
    winners = [each.winner for each in state.pairings if each.round == state.round and each.winner]
    still_in = winners if state.round else [each.id for each in state.entrants]
    if pairings:
        assert sorted(entry for each in pairings for entry in each.entries) == sorted(still_in)
    else:
        assert sum(each.id in still_in and not each.withdrawn for each in state.entrants) < 2


def played(state, chance, unrest):
    """Play the tournament to its end, and check each round."""
    for _ in range(state.rounds):
        pairings = next_round(state)
        seated = [entry for each in pairings for entry in each.entries]
        assert len(seated) == len(set(seated))
        withdrawn = {each.id for each in state.entrants if each.withdrawn}
        for each in pairings:
            assert each.winner not in withdrawn
            assert each.decided == (len(set(each.entries) - withdrawn) < 2)
        if state.format == "swiss":
            check_swiss_round(state, pairings)
        elif state.format == "knockout":
            check_knockout_round(state, pairings)
        elif not pairings:
            assert len(state.entrants) - len(withdrawn) < 2
        if not pairings:
            return state
        results = [each if each.decided else with_random_result(each, chance) for each in pairings]
        state = replace(state, round=state.round + 1, pairings=(*state.pairings, *results))
        state = after_a_break(state, chance, unrest)
    assert next_round(state) == []
    return state


@settings(max_examples=400, deadline=None)
@given(
    st.sampled_from(("swiss", *FORMATS)),
    st.integers(2, 10) | st.integers(2, 64),
    st.integers(1, 15),
    st.sampled_from([0, 0.03, 0.2]),
    st.randoms(use_true_random=True),
)
def test_any_tournament_is_paired_fairly_and_ends(format, entries, rounds, unrest, chance):
    state = played(new_state(format, entries, rounds), chance, unrest)
    rows = standings(state)
    assert sorted(row.entry for row in rows) == sorted(each.id for each in state.entrants)
    assert sum(row.points for row in rows) == sum(each.winner is not None for each in state.pairings)
    assert sum(row.game_difference for row in rows) == 0
    if format == "round_robin" and state.round == state.rounds:
        ids = [each.id for each in state.entrants]
        expected = [*combinations(ids, 2), *([(id,) for id in ids] if entries % 2 else [])]
        assert Counter(frozenset(each.entries) for each in state.pairings) == Counter(
            map(frozenset, expected)
        )
        assert not any(each.winner for each in state.pairings if len(each.entries) == 1)
    if format == "knockout":
        assert sum(row.rank == 1 for row in rows) <= 1


def with_favourites_winning(state):
    while pairings := next_round(state):
        results = [replace(each, decided=True, winner=min(each.entries, key=int)) for each in pairings]
        state = replace(state, round=state.round + 1, pairings=(*state.pairings, *results))
    return state


@given(st.integers(2, 64))
@example(512)
def test_in_a_knockout_the_top_seeds_get_the_byes_and_meet_last(entries):
    state = with_favourites_winning(new_state("knockout", entries))
    byes = [(each.round, int(each.entries[0])) for each in state.pairings if len(each.entries) == 1]
    assert sorted(byes) == [(1, seed) for seed in range(2**state.rounds - entries)]
    expected = [1, *(2 ** (seed.bit_length() - 1) + 1 for seed in range(1, entries))]
    assert [(int(row.entry), row.rank) for row in standings(state)] == list(enumerate(expected))


def decided(format, entries, *results):
    """Build a state from (round, entries, winner, wins). Entries are letters."""
    pairings = [Pairing(n, 1, tuple(ids), True, winner, wins) for n, ids, winner, wins in results]
    last = max(each.round for each in pairings)
    return TournamentState(format, 2, last, last, tuple(map(Entrant, entries)), tuple(pairings))


def test_a_swiss_breaks_ties_by_buchholz_and_then_by_games():
    state = decided(
        "swiss",
        "ABCDE",
        (1, "AB", "A", (2, 1)),
        (1, "CD", "C", (0, 1)),
        (1, "E", "E", None),
        (2, "AC", "A", None),
        (2, "EB", "B", (0, 2)),
        (2, "D", "D", None),
    )
    assert standings(state) == [
        (1, "A", 2, 2, 1),
        (2, "B", 1, 3, 1),
        (2, "C", 1, 3, 1),
        (4, "D", 1, 1, -1),
        (5, "E", 1, 1, -2),
    ]


def test_a_round_robin_breaks_ties_by_the_results_among_the_tied():
    state = decided(
        "round_robin",
        "ABCD",
        (1, "AB", "B", (1, 2)),
        (1, "CD", "D", (1, 2)),
        (2, "AC", "A", (2, 0)),
        (2, "BD", "B", (2, 1)),
        (3, "AD", "A", (2, 0)),
        (3, "BC", "C", (0, 2)),
    )
    rows = [(row.rank, row.entry, row.game_difference) for row in standings(state)]
    assert rows == [(1, "B", 0), (2, "A", 3), (3, "D", -2), (4, "C", -1)]


def test_there_is_no_champion_if_both_finalists_lose():
    state = decided("knockout", "ABCD", (1, "AD", "A", None), (1, "BC", "B", None), (2, "AB", None, (1, 0)))
    assert [(row.rank, row.game_difference) for row in standings(state)] == [(2, 0), (2, 0), (3, 0), (3, 0)]


@pytest.mark.parametrize(("rounds", "last_paired"), [(1, 0), (2, 0), (4, 1), (5, 2)])
def test_late_entries_are_taken_until_half_the_rounds_are_paired(rounds, last_paired):
    assert takes_late_entries("swiss", rounds, last_paired)
    assert not takes_late_entries("swiss", rounds, last_paired + 1)


def test_another_process_pairs_as_this_one_does():
    state = replace(with_favourites_winning(new_state("swiss", 65, rounds=2)), rounds=3)
    pairings = next_round(state, matching.solve_in_another_process)
    assert len(pairings) == 33
    assert pairings == next_round(state)
