"""A seeded run of random faults against busy tables of every kind: `make chaos`."""

import argparse
import signal
import statistics
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from random import Random

from tests.faults import crowd as kinds
from tests.faults import strikes
from tests.faults.crowd import Crowd
from tests.faults.looking import parts_at_fault
from tests.support.failover import ReplicatedPostgres, ReplicatedRedis
from tests.support.processes import until
from tests.support.servers import Cluster

TABLES = [*[kinds.BEGINNER, kinds.EXPERTS, kinds.PEOPLE, kinds.MIXED] * 3, *[kinds.HINTED, kinds.CLOCKED] * 2]
TABLES += [kinds.QUICK]
TARGET_SECONDS = 10


@dataclass
class Outcome:
    faults: Counter = field(default_factory=Counter)
    recoveries: list = field(default_factory=list)
    """For each round: the seconds from its end until the last table had gone on, and its faults."""
    matches: int = 0
    acknowledged: int = 0
    events: int = 0


def faults_by_part(cluster, postgres, redis):
    """Give each part's faults by name. A store's faults strike whichever server is its primary by then."""

    def ways(process):
        return {
            "killed": partial(strikes.ended, process),
            "restarted": partial(strikes.ended, process, signal.SIGTERM),
            "stopped": partial(strikes.frozen, process),
        }

    parts = {process.log_path.stem: ways(process) for process in cluster.processes}
    supervisor = cluster.webs[0]
    parts[supervisor.log_path.stem] |= {
        "child killed": partial(strikes.killed_child, supervisor),
        "child stopped": partial(strikes.frozen_child, supervisor),
    }
    parts["redis"] = {
        "killed": lambda: strikes.ended(redis.primary),
        "restarted": lambda: strikes.ended(redis.primary, signal.SIGTERM),
        "stopped": lambda: strikes.frozen(redis.primary),
        "filled": lambda: strikes.full_redis(redis.primary),
        "read-only": lambda: strikes.read_only_redis(redis.primary),
        "failed over": redis.failing_over,
    }
    parts["postgresql"] = {
        "crashed": lambda: strikes.ended(postgres.primary, signal.SIGQUIT),
        "restarted": lambda: strikes.ended(postgres.primary, signal.SIGINT),
        "stopped": lambda: strikes.frozen(postgres.primary),
        "read-only": lambda: strikes.read_only_postgresql(postgres.primary),
        "failed over": postgres.failing_over,
    }
    return parts


def rounds(parts, chance):
    """Give one to three faults at once, in different parts. Each comes once before any comes again."""
    # The failovers also come first, so that even the shortest run has them.
    yield {"redis": "failed over", "postgresql": "failed over"}
    while True:
        deck = [(part, way) for part in parts for way in parts[part]]
        chance.shuffle(deck)
        while deck:
            hand, size = {}, chance.randint(1, 3)
            while deck and len(hand) < size and deck[-1][0] not in hand:
                hand.update([deck.pop()])
            yield hand


def run(folder, seconds, seed, say=lambda line: None):
    """Raise if a move is lost or doubled, a process ends unasked, a table stays stuck, or `verify` fails."""
    outcome, chance = Outcome(), Random(seed)
    settings = {"SEPTICA_LOG_LEVEL": "warning", "SEPTICA_LIMIT_ADVICE": "100000/60"}
    # At the end every table reads all its logs again.
    settings["SEPTICA_LIMIT_READ_EVENTS"] = "10000000/10"
    # A supervisor that is killed leaves its folder of metrics behind.
    settings["TMPDIR"] = folder
    with (
        ReplicatedPostgres(synchronous=True) as postgres,
        ReplicatedRedis(folder) as redis,
        Cluster(
            folder, postgres.new_database(), redis.url, workers=2, processes=[2, 1], **settings
        ) as cluster,
    ):
        parts = faults_by_part(cluster, postgres, redis)
        with Crowd([web.url for web in cluster.webs], TABLES, pace=0.2) as crowd:
            crowd.go_on(3)
            ends, hands = time.monotonic() + seconds, rounds(parts, chance)
            while time.monotonic() < ends:
                hand = next(hands)
                with ExitStack() as struck:
                    for part, way in hand.items():
                        struck.enter_context(parts[part][way]())
                        time.sleep(chance.uniform(0.2, 2))
                names = [f"{part.partition('-')[0]} {way}" for part, way in hand.items()]
                outcome.faults.update(names)
                outcome.recoveries.append((crowd.go_on(), ", ".join(names)))
                say("{:5.1f} s after: {}".format(*outcome.recoveries[-1]))
                assert all(process.child.poll() is None for process in cluster.processes)
            crowd.go_on(5)
            # Play also goes on without Redis, so only this shows that every process has found its way back.
            until(lambda: not any(parts_at_fault(web.url) for web in cluster.webs), what="/healthz saying ok")
        assert "Wrong: 0" in cluster.manage("verify").stdout
        assert '"message":"A request failed"' not in cluster.log
    outcome.matches, outcome.events = len(crowd.played), sum(table.events for table in crowd.tables)
    outcome.acknowledged = sum(len(played.acknowledged) for played in crowd.played)
    return outcome


def main():
    parser = argparse.ArgumentParser(prog="make chaos ARGS=", description=__doc__)
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--seed", type=int, default=1, help="fixes the order of the faults, not the cards")
    asked = parser.parse_args()
    if not asked.seconds >= 1:
        parser.error("--seconds must be at least 1")
    with tempfile.TemporaryDirectory(prefix="septica-chaos-") as folder:
        outcome = run(folder, asked.seconds, asked.seed, partial(print, flush=True))
    waits = [seconds for seconds, _ in outcome.recoveries]
    print(f"\nSeed {asked.seed}: {outcome.faults.total()} faults in {len(waits)} rounds.")
    print(", ".join(f"{name} {count}" for name, count in sorted(outcome.faults.items())))
    print(f"Tables: {len(TABLES)}. Matches: {outcome.matches}. Events streamed: {outcome.events}.")
    print(f"Acknowledged moves: {outcome.acknowledged}, none lost or doubled. `verify` passed.")
    print(f"Every table went on within: median {statistics.median(waits):.1f} s, worst {max(waits):.1f} s.")
    if max(waits) > TARGET_SECONDS:
        sys.exit(f"That is over the target of {TARGET_SECONDS} s.")


if __name__ == "__main__":
    main()
