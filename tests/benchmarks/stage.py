"""What a scenario runs on: a folder, one PostgreSQL, and whatever it starts. All of it goes at the end."""

import sys
import tempfile
from contextlib import AsyncExitStack
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import psutil

from tests.benchmarks.load import Load
from tests.benchmarks.meter import Meter
from tests.support.servers import Cluster, EmbeddedServer
from tests.support.stores import Postgres, Redis

# The limits stay on, and their cost is measured. These two are raised since everyone has one address here.
ONE_ADDRESS = {"SEPTICA_LIMIT_GUESTS": "1000000/1", "SEPTICA_LIMIT_ANONYMOUS_REQUESTS": "1000000/1"}


@dataclass(frozen=True)
class Contender:
    load: Load
    meter: Meter


def say(progress):
    print(f"… {progress}", file=sys.stderr, flush=True)


class Stage(AsyncExitStack):
    def new_folder(self):
        return Path(self.enter_context(tempfile.TemporaryDirectory(prefix="septica-bench-")))

    @cached_property
    def postgres(self):
        return self.enter_context(Postgres("fsync=on", "synchronous_commit=on"))

    def embedded(self):
        return self.enter_context(EmbeddedServer(self.new_folder(), **ONE_ADDRESS))

    def scaled_out(self, webs=1, **options):
        """Web processes, a worker and a sweeper, with their own database and Redis, and their meter."""
        folder, database_url = self.new_folder(), self.postgres.new_database()
        redis = self.enter_context(Redis(folder))
        cluster = Cluster(folder, database_url, redis.url, webs=webs, **options, **ONE_ADDRESS)
        self.enter_context(cluster)
        parts = {"web": cluster.webs[0], "worker": cluster.workers[0], "sweeper": cluster.sweeper}
        parts |= {f"web_{number}": web for number, web in enumerate(cluster.webs[1:], 2)}
        pids = {name: process.pid for name, process in parts.items() if process}
        children = psutil.Process(cluster.webs[0].pid).children()
        pids |= {f"web_child_{number}": child.pid for number, child in enumerate(children, 1)}
        return cluster, Meter(self.postgres, database_url, **pids, redis=redis.pid)

    def ours(self, target=2, webs=1, **options):
        """Moves go to the first web process, and streams to the last."""
        cluster, meter = self.scaled_out(webs, **options)
        return Contender(Load(cluster.webs[0].port, target, cluster.webs[-1].port), meter)
