"""Measures the server. Every scenario starts its own servers on loopback and removes them again."""

import argparse
import asyncio
import inspect
import json
import os
import platform
import resource
import signal
import sys
import tempfile
import time
from pathlib import Path

import psutil
import uvloop

from tests.benchmarks.meter import stolen_percent
from tests.benchmarks.report import render
from tests.benchmarks.scenarios import (
    archive,
    compare,
    costly,
    experts,
    growth,
    idle,
    ladder,
    layouts,
    overview,
    pieces,
    pythons,
    released,
    reply,
    shortcuts,
    start,
    tables,
    tournament,
    wakeups,
    workers,
)
from tests.benchmarks.stage import Stage, say
from tests.support.stores import NotInstalled

SCENARIOS = {
    module.__name__.rpartition(".")[2]: module
    for module in (
        compare,
        layouts,
        reply,
        idle,
        tables,
        growth,
        ladder,
        costly,
        overview,
        start,
        pieces,
        shortcuts,
        pythons,
        released,
        wakeups,
        workers,
        experts,
        archive,
        tournament,
    )
}
LONGEST_SCENARIO_SECONDS = 30 * 60
FLAGS = {
    "tables": (1, 5000, "two-player tables"),
    "rounds": (1, 20, "times that the measurement is repeated"),
    "seconds": (1, 120, "length of a timed phase"),
    "rate": (1, 5000, "moves a second in the paced phase; half of the slowest's if absent"),
    "replies": (1, 2000, "computer replies to time, for each server and level"),
    "streams": (2, 15_000, "idle streams"),
    "most_tables": (1, 5000, "where the search for the most tables stops; --tables or fewer skips it"),
    "matches": (1000, 200_000, "stored matches in the larger database; the smaller has a tenth"),
}


def parameters(scenario):
    return inspect.signature(scenario.run).parameters


def whole_number(least, most):
    def number(text):
        if not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be from {least} to {most}")
        return int(text)

    return number


def parse(arguments):
    listing = "\n".join(f"  {name:12}{scenario.__doc__}" for name, scenario in SCENARIOS.items())
    parser = argparse.ArgumentParser(
        "python -m tests.benchmarks",
        description=f"{__doc__}\n\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        argument_default=argparse.SUPPRESS,
    )
    parser.add_argument("names", nargs="*", default=["compare"], metavar="SCENARIO", help="or `all`")
    parser.add_argument("--json", action="store_true", default=False, help="print the same as JSON")
    parser.add_argument("--no-peer", dest="peer", action="store_false", help="compare without boardgame.io")
    for flag, (least, most, about) in FLAGS.items():
        takers = {name: parameters(scenario).get(flag) for name, scenario in SCENARIOS.items()}
        usual = ", ".join(f"{name}: {taken.default or 'auto'}" for name, taken in takers.items() if taken)
        option = "--" + flag.replace("_", "-")
        parser.add_argument(option, type=whole_number(least, most), metavar="N", help=f"{about} ({usual})")
    options = vars(parser.parse_args(arguments))
    names = list(SCENARIOS) if "all" in options["names"] else options["names"]
    if unknown := set(names) - set(SCENARIOS):
        parser.error(f"no scenario {unknown.pop()!r}: choose from {', '.join(SCENARIOS)}, all")
    return names, options


def machine():
    return {
        "system": f"{platform.system()} {platform.machine()}",
        "python": platform.python_version(),
        "cores": os.cpu_count(),
        "memory_gb": psutil.virtual_memory().total / 1e9,
        "load_average_before": os.getloadavg()[0],
    }


async def measure(scenario, options):
    taken = {flag: value for flag, value in options.items() if flag in parameters(scenario)}
    async with Stage() as stage, asyncio.timeout(LONGEST_SCENARIO_SECONDS):
        return await scenario.run(stage, **taken)


def main(names, options):
    """Whether no move failed or was lost. A missed target of speed is reported, and is no failure."""
    results = {"machine": machine()}
    if not options["json"]:
        print(render("run", results))
    for name in names:
        began, times = time.monotonic(), psutil.cpu_times()
        results[name] = uvloop.run(measure(SCENARIOS[name], options))
        say(f"{name} took {time.monotonic() - began:.0f} s, {stolen_percent(times):.0f}% stolen by the host")
        if not options["json"]:
            print(render(name, results[name]), flush=True)
    if options["json"]:
        print(json.dumps(results, indent=2))
    targets = [target for name in names for target in results[name]["targets"].items()]
    return all(target["met"] for name, target in targets if name in ("errors", "lost_moves"))


if __name__ == "__main__":
    chosen = parse(sys.argv[1:])
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    # A shell starts its background jobs with SIGINT ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    # One folder above all others, so that even a server that failed to start leaves nothing behind.
    with tempfile.TemporaryDirectory(prefix="septica-bench-") as tempfile.tempdir:
        Path(tempfile.tempdir).chmod(0o711)  # PostgreSQL may run as another user
        try:
            sys.exit(0 if main(*chosen) else "A move failed or was lost.")
        except NotInstalled as missing:
            sys.exit(f"{missing}.")
        except KeyboardInterrupt:
            sys.exit("Stopped.")
