"""Tables at a human pace, and a search for the most of them that keep p99 under 250 ms."""

from tests.benchmarks.figures import Tally, at_most, nothing_lost, percentile_ms, ratio
from tests.benchmarks.load import Plan
from tests.benchmarks.stage import say

PACE_SECONDS = 3
P99_MS = 250
# With the longest phase that a flag allows, these use up the 320 moves that a match to ten wins surely has.
MOST_TRIALS = 8
# The search ends once it knows the answer to within this share.
PRECISION = 0.1


async def run(stage, tables=500, seconds=30, most_tables=4000):
    ours, moves = stage.ours(target=10), max(1, seconds // PACE_SECONDS)
    say(f"playing at {tables} tables")
    first = Tally()
    await first.add_round(ours, Plan.paced(tables, moves, PACE_SECONDS))
    trials = {tables: verdict(first, tables * moves)}

    # The search overloads the server on purpose. Its errors are no fault, but a lost move would be.
    search = Tally()
    while most_tables > tables and (count := _next_count(trials, most_tables)):
        say(f"trying {count} tables")
        search.audit += await ours.load.close(keep=count)
        tally = Tally()
        await tally.play(ours, Plan.paced(count, moves, PACE_SECONDS))
        trials[count] = verdict(tally, count * moves)
    search.audit += await ours.load.close()

    most_held, fewest_failed = _bounds(trials)
    return {
        f"{tables}_tables": first.figures(),
        "search_by_tables": {str(count): trials[count] for count in sorted(trials)},
        "capacity": {"most_tables_held": most_held, "fewest_tables_not_held": fewest_failed},
        "targets": nothing_lost([first, search])
        | at_most("moves_not_made_in_time", trials[tables]["moves_not_made_in_time"], 0)
        | at_most("p99_ms", trials[tables]["p99_ms"], P99_MS),
    }


def verdict(tally, planned):
    played = tally.played
    made, p99_ms = len(played.delays), percentile_ms(played.delays, 99)
    return {
        "moves_per_second": made / played.seconds,
        "cpu_ms_per_move": ratio(1000 * tally.cpu.total(), made),
        "p50_ms": percentile_ms(played.delays, 50),
        "p99_ms": p99_ms,
        "memory_mb": sum(tally.memory.values()),
        "errors": len(played.errors),
        "moves_not_made_in_time": planned - made,
        "held": made == planned and p99_ms < P99_MS,
    }


def _bounds(trials):
    held = [count for count, trial in trials.items() if trial["held"]]
    return max(held, default=0), min(trials.keys() - held, default=None)


def _next_count(trials, most_tables):
    """Doubles until a trial fails, then halves the gap. None when the search is over."""
    held, failed = _bounds(trials)
    if len(trials) == MOST_TRIALS or (failed and failed - held <= max(1, PRECISION * failed)):
        return None
    count = (held + failed) // 2 if failed else min(2 * held, most_tables)
    return None if count in trials else count
