"""The most tables that keep p99 under 250 ms: this checkout against the released commit."""

from tests.benchmarks.figures import at_most, ratio
from tests.benchmarks.scenarios.tables import search_most
from tests.benchmarks.stage import say
from tests.support.release import checkout


async def run(stage, tables=1000, seconds=15, most_tables=4000):
    layouts = {"released": {"root": checkout(stage.new_folder())}, "one": {}, "two": {"processes": 2}}
    found = {}
    for name, options in layouts.items():
        say(name)
        # Each has the machine to itself.
        async with type(stage)() as alone:
            found[name] = await search_most(alone.ours(target=10, **options), tables, seconds, most_tables)
    held = {name: result["capacity"]["most_tables_held"] for name, result in found.items()}
    lost = sum(result["targets"]["lost_moves"]["value"] for result in found.values())
    return {
        **{name: result["search_by_tables"] for name, result in found.items()},
        "capacity": {
            name: {"tables": most, "over_released": ratio(most, held["released"])}
            for name, most in held.items()
        },
        "targets": at_most("lost_moves", lost, 0),
    }
