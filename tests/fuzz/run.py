"""Schemathesis against a server of its own. For a long run: `python -m tests.fuzz.run --seconds 1200`."""

import argparse
import json
import secrets
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path
from string import Template

from tests.support.apps import Club
from tests.support.client import Person, connect
from tests.support.processes import ROOT, clean_env
from tests.support.servers import EmbeddedServer

CONFIG = Path(__file__).with_name("schemathesis.toml")
# One player makes every request, and would meet the limits long before the code behind them.
NO_LIMITS = {"SEPTICA_RATE_LIMITS": "off", "SEPTICA_LIMIT_OPEN_MATCHES": 1_000_000}


@dataclass
class Outcome:
    passed: bool
    counts: list[tuple[str, str, int, int]]
    """Phase, operation, status, and how many such answers there were."""
    crashes: list[str]
    """From the server's log, so that a failed task counts too."""

    def answers(self, phase=None):
        """Counts by operation, then status."""
        found = defaultdict(Counter)
        for each_phase, name, status, count in self.counts:
            if phase in (None, each_phase):
                found[name][status] += count
        return found


def fuzz(folder, *options):
    config, counts = Path(folder) / CONFIG.name, Path(folder) / "counts.json"
    # No push could leave the machine, whatever endpoint is made up.
    with (
        EmbeddedServer(folder, SEPTICA_PUSH_SERVICES="127.0.0.1:9", **NO_LIMITS) as server,
        connect(server.url) as http,
    ):
        player = Person(http)
        config.write_text(Template(CONFIG.read_text()).substitute(_set_tables(player, Person(http))))
        env = clean_env(PYTHONPATH=ROOT, FUZZ_URL=server.url, FUZZ_TOKEN=player.token, FUZZ_COUNTS=counts)
        env["FUZZ_KEY"] = Club.on(server, http).api.token
        command = [sys.executable, "-m", "schemathesis.cli", "--config-file", config, "run"]
        command += [f"{server.url}/api/v1/openapi.json", "--checks", "all", *options]
        done = subprocess.run(list(map(str, command)), env=env, cwd=folder)
    crashes = [line for line in server.log.splitlines() if "Traceback" in line]
    return Outcome(done.returncode == 0, json.loads(counts.read_text()), crashes)


def _set_tables(player, stranger):
    """States that random calls would seldom reach."""
    easy = [{"level": "beginner"}]
    watched = stranger.create(players=4, visibility="public")
    return {
        "finished": player.finish(player.create(bots=easy))["id"],
        "playing": player.await_turn(player.create(bots=easy, target=10))["id"],
        "watched": watched["id"],
        "code": watched["code"],
    }


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.fuzz.run", description=__doc__)
    parser.add_argument("--seconds", type=int, default=1200)
    parser.add_argument("--seed", type=int, default=secrets.randbits(32))
    options, others = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as folder:
        outcome = fuzz(folder, "--max-time", options.seconds, "--seed", options.seed, *others)
    for name, statuses in sorted(outcome.answers().items()):
        print(f"{name:20}", *(f"{status}: {count:<6}" for status, count in sorted(statuses.items())))
    print(sum(count for *_, count in outcome.counts), "requests")
    print(outcome.answers("stateful")["make_move"][200], "moves accepted by following links alone")
    print(len(outcome.crashes), "crashes in the server's log", *outcome.crashes[:5], sep="\n")
    return 0 if outcome.passed and not outcome.crashes else 1


if __name__ == "__main__":
    sys.exit(main())
